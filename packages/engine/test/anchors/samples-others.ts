export const OTHER_SAMPLES = {
  fastapi: `
    --- app/settings.py
    class Settings:
        API: str = "/api/v1"
    settings = Settings()
    --- app/items.py
    from fastapi import APIRouter
    class Versioned(APIRouter):
        def __init__(self):
            super().__init__(prefix="/items")
    class Guarded(APIRouter):
        def __init__(self, prefix: str = ""):
            super().__init__(prefix=prefix)
    router, guarded = Versioned(), Guarded()
    router.include_router(guarded)
    @guarded.put("/all") «PUT /api/v1/items/all → clear»
    def clear(): ...
    @router.get("/{item_id}") «GET /api/v1/items/{*} → read»
    def read(item_id): return cache.get("/{item_id}")
    @router.api_route("", methods=["POST"]) «POST /api/v1/items → add»
    def add(): ...
    --- app/main.py
    from fastapi import FastAPI
    from unittest import mock
    from . import items
    from .settings import settings
    app = FastAPI()
    app.include_router(items.router, prefix=settings.API)
    old = FastAPI()
    old.add_api_route("/read", items.read) «GET /old/read → read»
    app.mount("/old", old)
    @mock.patch("/etc/hosts")
    def other(): ...`,
  flask: `
    --- app.py
    from flask import Blueprint, Flask
    from flask_restful import Api
    app = Flask(__name__)
    pets = Blueprint("pets", __name__, url_prefix="/pets")
    @pets.route("/<int:id>", methods=["PUT"]) «PUT /animals/{*} → update»
    def update(id): ...
    @app.get("/") «GET / → home»
    def home(): return app.config.get("/x")
    class Todo: ...
    app.add_url_rule("/home", view_func=home) «GET /home → home»
    Api(app).add_resource(Todo, "/todo") «ANY /todo → Todo»
    app.register_blueprint(pets, url_prefix="/animals")`,
  django: `
    --- site/urls.py
    from django.urls import include, path, re_path
    from blog import views
    extra = [path("more/", views.Page.as_view())] «ANY /x/more → Page»
    urlpatterns = [
        re_path(r"^blog/", include("blog.urls")),
        path("x/", include(extra)),
        path("gone/", include("not.here")),
    ]
    --- blog/urls.py
    from django.urls import re_path
    from . import views
    urlpatterns = [re_path(r"^(?P<slug>[-\\w]+)/$", views.post)] «ANY /blog/{*} → post»
    --- blog/views.py
    from importlib.resources import path
    def post(request, slug): path("data", post)
    class Page: ...`,
  "django-rest-framework": `
    --- urls.py
    from django.urls import include, path
    from rest_framework import routers, viewsets
    class Users(viewsets.ReadOnlyModelViewSet):
        def list(self, request): ...
        @action(detail=True, methods=["post"])
        def ban(self, request, pk): ...
        @action(detail=False)
        def new(self, request, format=None): ...
        @action(detail=False)
        def top(self, request, *args, **kwargs): ...
    router = routers.DefaultRouter()
    router.register("users", Users) «GET /api/users → Users.list» «GET /api/users/{*} → Users» «POST /api/users/{*}/ban → Users.ban» «GET /api/users/new → Users.new» «GET /api/users/top → Users.top»
    admin.site.register("users", Users)
    urlpatterns = [path("api/", include(router.urls))]`,
  aiohttp: `
    --- app.py
    from aiohttp import web
    routes = web.RouteTableDef()
    @routes.get("/a") «GET /sub/a → show»
    async def show(request): request.query.get("/a", show)
    app = web.Application()
    sub = web.Application()
    sub.add_routes(routes)
    sub.add_routes([web.post("/b", show)]) «POST /sub/b → show»
    app.router.add_get("/c", show) «GET /c → show»
    app.router.add_route("PUT", "/d", show) «PUT /d → show»
    app.add_subapp("/sub", sub)`,
  requests: `
    --- app.py
    from flask import Flask
    @Flask(__name__).get("/v1/users/<id>") «GET /v1/users/{*} → user»
    def user(id): ...
    --- client.py
    import httpx, requests, os
    def one(id): return requests.get(f"http://users:8000/v1/users/{id}") «calls GET /v1/users/{*}»
    def two():
        with httpx.Client(base_url="http://localhost/v1") as http:
            http.request("GET", "/users/7") «calls GET /v1/users/{*}»
    def named(id): requests.get("{base}/users/{}".format(id, base="/v1")) «calls GET /v1/users/{*}»
    def numbered(id): requests.get("{1}/users/{0}".format(id, "/v1")) «calls GET /v1/users/{*}»
    titles = {"/v1/users/1": 1}
    def three(): return titles.get("/v1/users/1")`,
  gin: `
    --- go.mod
    module shop
    --- main.go
    package main
    import "github.com/gin-gonic/gin"
    func main() {
      r := gin.Default()
      users(r.Group("/api").Group("v1"))
      r.GET(fmt.Sprintf("%s/{id}/%s", "/f", "g"), show) «GET /f/{*}/g → show»
      r.Handle("PUT", "/x", show) «PUT /x → show»
    }
    func users(g *gin.RouterGroup) { g.GET("/users/:id", guard, show) } «GET /api/v1/users/{*} → show»
    func lost(g *gin.RouterGroup) { g.POST("/lost", show) } «? POST /{?}/lost → show»
    func show(c *gin.Context) { c.Get("/users") }`,
  echo: `
    --- main.go
    package main
    import "github.com/labstack/echo/v4"
    type Module interface { Register(g *echo.Group) }
    type Files struct{}
    func (f *Files) Register(g *echo.Group) { g.GET("/:name", f.read, guard) } «GET /files/{*} → Files.read»
    func (f *Files) read(c echo.Context) error { c.Response().Header().Add("GET", "/x") }
    func run(e *echo.Echo, m Module, f *Files) {
      m.Register(e.Group("/files"))
      e.Add("POST", "/up", f.read) «POST /up → Files.read»
    }`,
  chi: `
    --- main.go
    package main
    import ("net/http"; "github.com/go-chi/chi/v5")
    func main() {
      r := chi.NewRouter()
      r.Route("/articles", func(r chi.Router) {
        r.Group(func(r chi.Router) {
          r.With(paginate).Get("/{id}", show) «GET /articles/{*} → show»
        })
      })
      r.Mount("/admin", admin())
      r.Method(http.MethodPut, "/m", http.HandlerFunc(show)) «PUT /m → show»
    }
    func admin() http.Handler {
      r := chi.NewRouter()
      r.HandleFunc("/stats", show) «ANY /admin/stats → show»
      return r
    }
    func show(w http.ResponseWriter, r *http.Request) { r.Header.Get("/x") }`,
  fiber: `
    --- main.go
    package main
    import "github.com/gofiber/fiber/v2"
    func main() {
      app, sub := fiber.New(), 1
      inner := fiber.New()
      inner.Add("PUT", "/b", show) «PUT /in/b → show»
      app.Mount("/in", inner)
      app.Group("/api").Get("/a", show) «GET /api/a → show»
    }
    func show(c *fiber.Ctx) error { c.Get("/x", "default") }`,
  gorilla: `
    --- main.go
    package main
    import "github.com/gorilla/mux"
    type Server struct { router *mux.Router }
    func main() {
      s := &Server{router: mux.NewRouter().PathPrefix("/api").Subrouter()}
      s.router.HandleFunc("/a/{id:[0-9]+}", show).Methods("GET", "PUT") «GET /api/a/{*} → show» «PUT /api/a/{*} → show»
      s.router.Methods("POST").Path("/b").HandlerFunc(show) «POST /api/b → show»
      s.router.Get("name")
    }
    func show() {}`,
  "net/http": `
    --- main.go
    package main
    import "net/http"
    func main() {
      api := http.NewServeMux()
      api.HandleFunc("GET /items/{id}", show) «GET /api/items/{*} → show»
      http.Handle("/api/", http.StripPrefix("/api", api))
      bus.Handle("created", show)
      for _, one := range []route{{"/a", show}, {path: "/b", run: chain(HandleB(show), mwAuth)}} {
        http.HandleFunc(one.path, one.run) «ANY /a → show» «ANY /b → HandleB»
      }
    }
    type route struct { path string; run func() }
    func HandleB(ready func()) func() { return nil }
    func mwAuth() {}
    func show() {}`,
  "net/http client": `
    --- main.go
    package main
    import ("fmt"; "net/http")
    func main() {
      http.HandleFunc("/items/{id}", main) «ANY /items/{*} → main»
      http.HandleFunc("shop.example.com/cart", main) «ANY /cart → main»
      http.Get(fmt.Sprintf("%s/items/%d", base, 1)) «calls ANY /items/{*}»
      http.NewRequest(http.MethodPut, "/items/1", nil) «calls ANY /items/{*}»
      http.NewRequestWithContext(ctx, "GET", "/items/2", nil) «calls ANY /items/{*}»
      http.Get("https://example.com/other")
    }`,
  axum: `
    --- Cargo.toml
    [package]
    name = "shop"
    --- src/main.rs
    use axum::{routing::get, Router};
    fn users() -> Router {
        Router::new().route("/{id}", get(show).delete(remove)) «GET /users/{*} → show» «DELETE /users/{*} → remove»
    }
    fn main() {
        let health = Router::new().route("/up", get(|| async { "ok" })); «GET /up»
        let app = Router::new().nest("/users", users()).merge(health);
        map.route("/x", get(show));
    }
    async fn show() {}
    async fn remove() {}`,
  actix: `
    --- src/main.rs
    use actix_web::{get, route, web, App};
    #[get("/{id}")] «GET /api/users/{*} → show»
    async fn show() {}
    #[route("/any", method = "PUT")] «PUT /any → any»
    async fn any() {}
    #[doc("/x")]
    async fn add() {}
    fn users(cfg: &mut web::ServiceConfig) {
        cfg.service(web::scope("/users").service(show));
        cfg.service(web::resource("/new").route(web::post().to(add))); «POST /api/new → add»
    }
    fn main() { App::new().service(any).service(web::scope("/api").configure(users)); }`,
  rocket: `
    --- src/main.rs
    #[get("/<id>")] «GET /users/{*} → show»
    fn show(id: u32) {}
    fn main() { rocket::build().mount("/users", routes![show]); disk.mount("/mnt", 1); }`,
  reqwest: `
    --- src/main.rs
    fn main() { reqwest::get("http://localhost/a"); map.get("/a"); } «calls GET /a»`,
  spring: `
    --- Owners.java
    import org.springframework.web.bind.annotation.*;
    @RestController
    @RequestMapping(Owners.BASE)
    class Owners {
      static final String BASE = "/owners";
      @GetMapping({"/{id}", "/by/{id}"}) «GET /owners/{*} → Owners.show» «GET /owners/by/{*} → Owners.show»
      void show() {}
      @RequestMapping(method = RequestMethod.POST) «POST /owners → Owners.add»
      void add() {}
      @Value("/x")
      void other() {}
    }
    @FeignClient("owners")
    interface Remote {
      @GetMapping("/owners/{id}") «calls GET /owners/{*}»
      void show();
    }`,
  "spring client": `
    --- Client.java
    import org.springframework.web.bind.annotation.GetMapping;
    import org.springframework.web.client.RestTemplate;
    class Client {
      @GetMapping("/a") «GET /a → Client.run»
      void run(RestTemplate rest) { rest.getForObject("/a", String.class); names.get("a"); } «calls GET /a»
    }`,
  "jax-rs": `
    --- Books.java
    import jakarta.ws.rs.*;
    @Path("/books")
    class Books {
      @GET «GET /books/{*} → Books.show»
      @Path("{id}")
      void show() {}
      @Path("sub")
      void locator() {}
    }`,
  ktor: `
    --- Routes.kt
    import io.ktor.server.routing.*
    fun Route.orders() {
        route("/orders") {
            get { call.parameters.get("/x") } «GET /api/orders»
            post("/{id}") { } «POST /api/orders/{*}»
        }
    }
    fun Application.module() {
        routing {
            route("/api") {
                orders()
            }
        }
    }`,
  "asp.net": `
    --- Controllers.cs
    [Route("api/[controller]")]
    public class BaseController {}
    public class TodosController : BaseController {
      [HttpGet("{id:int}")] «GET /api/Todos/{*} → TodosController.Show»
      public void Show() {}
      [HttpPost] «POST /top → TodosController.Add»
      [Route("/top")]
      public void Add() {}
      [Obsolete("/x")]
      public void Old() {}
    }
    --- Program.cs
    var app = WebApplication.CreateBuilder(args).Build();
    var v1 = app.MapGroup("/v1").WithTags("v1");
    v1.MapGet("/ping", () => "pong"); «GET /v1/ping»
    v1.MapMethods("/m", ["PUT"], () => 1); «PUT /v1/m»
    v1.MapNotes();
    --- Notes.cs
    static class Notes {
      public static void MapNotes(this RouteGroupBuilder group) { group.MapPost("/notes", Add); } «POST /v1/notes → Notes.Add»
      static void Add() {}
    }`,
  HttpClient: `
    --- Client.cs
    class Client { void Run(HttpClient http, Cache cache) { http.GetAsync("/a"); cache.GetAsync("/b"); } } «calls GET /a»`,
  rails: `
    --- config/routes.rb
    Rails.application.routes.draw do
      root "photos#index" «GET / → PhotosController.index»
      get "all" => "photos#index" «GET /all → PhotosController.index»
      namespace :admin do
        resources :photos, only: [:index] do «GET /admin/photos → Admin.PhotosController.index»
          resource :cover, only: %i[show] «GET /admin/photos/{*}/cover»
          member do
            post :like «POST /admin/photos/{*}/like → Admin.PhotosController.like»
          end
          get :top, on: :collection «GET /admin/photos/top → Admin.PhotosController»
        end
      end
      resources :books, :maps, only: :index «GET /books» «GET /maps»
      concern :liked do
        post :like «? POST /{?}/like»
      end
      scope "/v1" do
        resources :posts, only: [], shallow: true do
          resources :notes, only: [:index, :edit] «GET /v1/posts/{*}/notes» «GET /v1/notes/{*}/edit»
          resources :tags, only: [:edit], shallow: false «GET /v1/posts/{*}/tags/{*}/edit»
        end
        match "ping", to: "photos#index", via: [:get, :post] «GET /v1/ping → PhotosController.index» «POST /v1/ping → PhotosController.index»
      end
    end
    --- app/controllers/photos_controller.rb
    class PhotosController
      def index
        get "/elsewhere"
      end
    end
    --- app/controllers/admin/photos_controller.rb
    module Admin
      class PhotosController
        def index; end
        def like; end
      end
    end`,
  laravel: `
    --- routes/api.php
    <?php
    use App\\Http\\Controllers\\PhotoController;
    Route::prefix('v1.0')->group(function () {
        Route::resource('users.tags', TagController::class)->shallow()->only(['index', 'show']); «GET /api/v1.0/users/{*}/tags» «GET /api/v1.0/tags/{*}»
    });
    Route::prefix('v1')->middleware('auth')->group(function () {
        Route::get('/photos/{id}', [PhotoController::class, 'show']); «GET /api/v1/photos/{*} → PhotoController.show»
        Route::group(['prefix' => 'old'], function () {
            Route::match(['put'], 'a', 'PhotoController@show'); «PUT /api/v1/old/a → PhotoController.show»
        });
    });
    Route::apiResource('users.photos', PhotoController::class)->only(['show', 'edit']); «GET /api/users/{*}/photos/{*} → PhotoController.show»
    Cache::get('/x', 1);
    --- app/Http/Controllers/PhotoController.php
    <?php
    namespace App\\Http\\Controllers;
    class PhotoController { public function show() {} }`,
  phoenix: `
    --- lib/shop_web/router.ex
    defmodule ShopWeb.Router do
      scope "/api", ShopWeb do
        pipe_through :api
        get "/me", UserController, :show «GET /api/me → UserController.show»
        live "/live", Missing «GET /api/live»
        resources "/users", UserController, only: [:show] do «GET /api/users/{*} → UserController.show»
          post "/ban", UserController, :show «POST /api/users/{*}/ban → UserController.show»
        end
      end
      def other(map), do: Map.get(map, "/x")
    end
    --- lib/shop_web/controllers/user_controller.ex
    defmodule ShopWeb.UserController do
      def show(conn, _params), do: conn
    end`,
};
