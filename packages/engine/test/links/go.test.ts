import { expect, it } from "vitest";
import { checkLinks } from "../fixture.ts";

it("follows packages, modules, results, embedding, ranges and literals", () =>
  checkLinks(`
    --- disk/go.mod
    module example.com/disk
    --- disk/v1/file.go
    package diskv1
    type File struct{ Name, Path string }
    func List() (files []*File, err error) { return }
    --- disk/v1/close.go
    package diskv1
    func (f *File) Close() { List() } «disk/v1/file.go List»
    --- app/go.mod
    module example.com/app
    --- app/main.go
    package main
    import "example.com/disk/v1"
    type conn struct{}
    func (conn) Close() {}
    func keep([]byte) {}
    type logged struct{ *diskv1.File }
    func main(byName map[string]conn, v any) {
    	files, _ := diskv1.List() «disk/v1/file.go List»
    	for _, f := range files {
    		f.Close() «disk/v1/close.go File.Close»
    	}
    	if f, ok := byName["a"]; ok {
    		f.Close() «app/main.go conn.Close»
    	}
    	v.(*logged).Close() «disk/v1/close.go File.Close»
    	_ = []diskv1.File{{Path: "a"}} «disk/v1/file.go File.Path»
    	keep([]byte("a")) «app/main.go keep»
    	go func() { new(conn).Close() }() «app/main.go conn.Close»
    }
  `));

it("ties a type to the interfaces whose methods it has", async () => {
  const { focus } = await checkLinks(`
    --- go.mod
    module example.com/m
    --- store.go
    package m
    type Store interface {
    	Get(id int) (*Row, error)
    }
    type Row struct{}
    func use(s Store) { s.Get(1) } «store.go Store.Get»
    --- pg/pg.go
    package pg
    import "example.com/m"
    type DB struct{}
    func (d *DB) Get(key int) (*m.Row, error) { return nil, nil } «store.go Store.Get»
    type Cache struct{}
    func (c *Cache) Get(key string) (*m.Row, error) { return nil, nil } «! Get»
  `);
  expect(await focus("DB.Get")).toMatch(/store\.go:6 +use .*\[via Store\.Get\]/);
});

it("takes no label or receiver's type parameter for a name of the package", () =>
  checkLinks(`
    --- names.go
    package cache
    type Key string
    func retry() {}
    --- cache.go
    package cache
    type Cache[K comparable] struct{}
    func (c *Cache[Key]) Drop(key Key) { «! Key»
    retry:
      for {
        continue retry «! retry»
      }
    }
  `));

it("types the fields of a struct with no name, and the variable of a type switch", () =>
  checkLinks(`
    --- shapes.go
    package shapes
    type Circle struct{}
    func (c Circle) Area() {}
    type Square struct{}
    func (s *Square) Area() {}
    --- shapes_test.go
    package shapes
    func TestArea(shape any) {
      for _, tc := range []struct {
        name        string
        small, large Circle
        square      *Square
      }{
        {name: "one"},
      } {
        tc.large.Area() «shapes.go Circle.Area»
        tc.square.Area() «shapes.go Square.Area»
      }
      byName := map[string]struct{ Circle }{}
      byName["a"].Area() «shapes.go Circle.Area»
      switch s := shape.(type) {
      case Circle:
        s.Area() «shapes.go Circle.Area»
      case *Square:
        s.Area() «shapes.go Square.Area»
      case int, Circle:
        s.Area() «! Area»
      default:
        s.Area() «! Area»
      }
    }
  `));
