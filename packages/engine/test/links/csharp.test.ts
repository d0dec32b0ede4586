import { it } from "vitest";
import { checkLinks } from "../fixture.ts";

it("follows namespaces, usings, properties, partial classes and extension methods", () =>
  checkLinks(`
    --- Store/Item.cs
    namespace Shop.Store;
    public interface IRepo<T> { Task<T> FindAsync(int id); List<T> All { get; } }
    public partial class Item {
        public string Name { get; set; } = "";
        public int Price() => Tax(); «Store/Item.Tax.cs Item.Tax»
    }
    public record Line(Item Item, int Count);
    public class AuditAttribute : Attribute {}
    --- Store/Item.Tax.cs
    namespace Shop.Store {
        public partial class Item { int Tax() { return 1; } }
        public static class Extensions {
            public static Item Discounted(this Item item, int by) => item;
        }
    }
    --- Other/Item.cs
    namespace Shop.Other;
    public class Item { public int Price() => 0; }
    public class Hidden { public static void Run() {} }
    --- App/Usings.cs
    global using Shop.Store;
    --- App/Till.cs
    using Legacy = Shop.Other.Item;
    namespace Shop.App;
    #region it's the till
    [Audit] «Store/Item.cs AuditAttribute»
    public class Till(IRepo<Item> repo) {
        private readonly Item _spare = new(); «Store/Item.cs Item»
        string Name => "";
        public async Task Run(object any, Line line, Library library) {
            var item = await repo.FindAsync(1); «Store/Item.cs IRepo.FindAsync»
            item.Discounted(2).Price(); «Store/Item.Tax.cs Item.Discounted» «Store/Item.cs Item.Price»
            foreach (var one in repo.All) one.Price(); «Store/Item.cs Item.Price»
            repo.All.Where(x => x.Price() > 0); «Store/Item.cs Item.Price»
            if (any is Item found) Log($"{found.Price()}"); «Store/Item.cs Item.Price»
            line.Item?.Price(); «Store/Item.cs Item.Price»
            var made = new Item { Name = "a" }; «Store/Item.cs Item.Name»
            made.Price(); «Store/Item.cs Item.Price»
            new Legacy().Price(); «Other/Item.cs Item.Price»
            Other.Hidden.Run(); «Other/Item.cs Hidden.Run»
            Hidden.Run(); «! Run»
            library.Price(); «! Price»
            library.Discounted(1); «! Discounted»
            Price(); «! Price»
        }
    }
    #endregion
  `));

it("tells generic types of one name apart", () =>
  checkLinks(`
    --- Plain.cs
    interface IHandler { void Handle(); }
    --- Generic.cs
    interface IHandler<T> { void Handle(); }
    --- Use.cs
    class Use {
        void Run(IHandler plain, IHandler<int> generic, IHandler<int, int> foreign) {
            plain.Handle(); «Plain.cs IHandler.Handle»
            generic.Handle(); «Generic.cs IHandler.Handle»
            foreign.Handle(); «! Handle»
        }
    }
  `));

it("finds global usings in the Properties folder of a project at the root", async () => {
  await checkLinks(`
    --- Properties/Usings.cs
    global using Shop.Store;
    --- Store/Item.cs
    namespace Shop.Store;
    public class Item {}
    --- Till.cs
    namespace Other;
    public class Till { Item item; } «Store/Item.cs Item»`);
});
