import { expect, it } from "vitest";
import { checkLinks } from "../fixture.ts";

it("follows relative imports, source roots, re-exports and wildcards", () =>
  checkLinks(`
    --- server/src/app/__init__.py
    from . import fees
    from .fees import *
    --- server/src/app/fees.py
    def charge(): ...
    --- server/src/app/json.py
    def dumps(): ...
    --- server/src/app/api/views.py
    import json
    from ..fees import charge as bill
    def view():
        bill() «server/src/app/fees.py charge»
        json.dumps() «! dumps»
    --- tools/charge.py
    def charge(): ...
    --- checks/run.py
    import app.fees
    import app.fees as f
    from app import (
        charge,
        fees,
    )
    app.fees.charge() «server/src/app/fees.py charge»
    f.charge() «server/src/app/fees.py charge»
    fees.charge() «server/src/app/fees.py charge»
    print(f"{charge():#x}") «server/src/app/fees.py charge»
    def shadowed(charge):
        charge() «! charge»
    dict(charge=1) «! charge»
  `));

it("types receivers by annotations, assignments, properties and inheritance", () =>
  checkLinks(`
    --- model.py
    from typing import Generic, Optional, TypeVar
    T = TypeVar("T")
    class Cat:
        def feed(self): ...
    class Dog:
        name: str
        def feed(self): ...
        def __enter__(self): return self
        @classmethod
        def stray(cls): return cls()
    class Pen(Generic[T]):
        def first(self) -> T: ...
    class Farm:
        def __init__(self, dogs: dict[str, Dog]):
            self.cat = Cat()
            self.dogs = dogs
        @property
        def guard(self) -> Optional["Dog"]: ...
    --- main.py
    from model import Cat, Dog, Farm, Pen
    class Ranch(Farm):
        def run(self, pen: Pen[Cat], other):
            self.cat.feed() «model.py Cat.feed»
            self.guard.feed() «model.py Dog.feed»
            [dog.feed() for _, dog in self.dogs.items()] «model.py Dog.feed»
            pen.first().feed() «model.py Cat.feed»
            with Dog.stray() as pet:
                pet.feed() «model.py Dog.feed»
            pet = Cat()
            pet.feed() «model.py Cat.feed»
            other.feed() «! feed»
            Dog(name="x") «model.py Dog.name»
            super().__init__({}) «model.py Farm.__init__»
  `));

it("fills a test's parameters from fixtures, and narrows by isinstance", () =>
  checkLinks(`
    --- shop.py
    class Till:
        def ring(self): ...
    --- tests/conftest.py
    import pytest
    from typing import Iterator
    from shop import Till
    @pytest.fixture
    def till():
        return Till()
    @pytest.fixture(scope="session")
    def shared(till) -> Iterator[Till]: «tests/conftest.py till»
        yield till
    def plain():
        return Till()
    --- tests/test_till.py
    import pytest
    from shop import Till
    def test_ring(till, shared, plain): «tests/conftest.py till» «! plain»
        till.ring() «shop.py Till.ring»
        shared.ring() «shop.py Till.ring»
        plain.ring() «! ring»
    @pytest.mark.parametrize("till", [1])
    def test_given(till):
        till.ring() «! ring»
    def helper(till):
        if isinstance(till, Till):
            till.ring() «shop.py Till.ring»
        till.ring() «! ring»
        if isinstance(till, Till) or other:
            till.ring() «! ring»
  `));

it("takes the standard library before a plain folder of the same name, and a real module before both", () =>
  checkLinks(`
    --- testing/json/decoder.py
    def scan(): pass
    --- testing/queue.py
    def push(): pass
    --- testing/test_all.py
    from json.decoder import scan
    from json import decoder
    import queue
    scan() «! scan»
    decoder.scan() «! scan»
    queue.push() «testing/queue.py push»
  `));

it("does not offer a library base's constructor as a use of another class's", async () => {
  const { focus } = await checkLinks(`
    --- shop.py
    import logging
    class Cart:
        def __init__(self): pass
    class Loud(logging.Formatter):
        def __init__(self):
            super().__init__()
    Cart() «shop.py Cart»
  `);
  expect(await focus("Cart.__init__")).toContain("uses: 1 site");
});

it("takes a class pattern for a use of the class, and not for a call", () =>
  checkLinks(`
    --- shapes.py
    class Circle:
        def __init__(self, radius): pass
    --- main.py
    import shapes
    def area(shape):
        match shape:
            case shapes.Circle() | None: «shapes.py Circle» «! __init__»
                return shapes.Circle(1) «shapes.py Circle» «shapes.py Circle.__init__»
  `));
