import { it } from "vitest";
import { checkLinks } from "../fixture.ts";

it("follows packages, exports, parts, constructors and cascades", () =>
  checkLinks(`
    --- pubspec.yaml
    name: shop
    --- lib/shop.dart
    import 'src/private.dart';
    export 'src/item.dart';
    --- lib/src/private.dart
    void hidden() {}
    --- lib/src/item.dart
    import 'private.dart';
    part 'tax.dart';
    class Item {
      final String name;
      Item(this.name, {int count = 1});
      Item.free() : name = '';
      Item get next => this;
      int price() => tax(); «lib/src/tax.dart tax»
      void save() {}
    }
    Future<Item> load() async => Item('a');
    --- lib/src/tax.dart
    part of 'item.dart';
    int tax() { hidden(); return 1; } «lib/src/private.dart hidden»
    --- bin/main.dart
    import 'package:shop/shop.dart';
    import 'package:shop/src/private.dart' as inner;
    import 'package:http/http.dart' as http;
    void main(List<Item> items, dynamic other) async {
      final item = await load(); «lib/src/item.dart load»
      item.next.price(); «lib/src/item.dart Item.price»
      Item.free()..save()..price(); «lib/src/item.dart Item.free» «lib/src/item.dart Item.price»
      for (final one in items) one.save(); «lib/src/item.dart Item.save»
      inner.hidden(); «lib/src/private.dart hidden»
      hidden(); «! hidden»
      http.load(); «! load»
      other.price(); «! price»
    }
  `));

it("finds a package by its manifest's name, and takes no library for a file of the project", () =>
  checkLinks(`
    --- app/pubspec.yaml
    name: shop
    --- app/lib/http.dart
    void get() {}
    --- shared/pubspec.yaml
    name: "money"
    --- shared/lib/money.dart
    void round() {}
    --- app/lib/main.dart
    import 'package:http/http.dart';
    import 'package:money/money.dart';
    void main() {
      get(); «! get»
      round(); «shared/lib/money.dart round»
    }
  `));
