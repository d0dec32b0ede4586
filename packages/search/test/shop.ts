export const SHOP = `
  --- src/pay/refund.ts
  import { ledgerEntry } from "../books/ledger.ts";

  export function label(): string {
    return "money back";
  }

  /** Gives part of a payment back. */
  export function issueRefund(cents: number): number {
    if (cents < 0) throw new Error("the amount must not be negative");
    const rounded = Math.round(cents);
    return ledgerEntry(rounded);
  }

  export interface RefundPolicy {
    days: number;
  }
  --- src/pay/refund.test.ts
  import { issueRefund } from "./refund.ts";
  export function refundsAreRounded() {
    const roundedRefund = issueRefund(1.5); // a refund is rounded, refunds are rounded
    return roundedRefund;
  }
  --- src/gen/refund_pb.ts
  export function roundRefund(refund: number) {
    return Math.round(refund); // rounded refund
  }
  --- src/books/ledger.ts
  export function ledgerEntry(amount: number): number {
    return amount;
  }
  --- src/users/store.ts
  export class Users {
    getUserById(id: string) {
      return id;
    }
  }
  --- lib/index.js
  export function start() {
    return 1;
  }
  --- worker/jobs.py
  def run(queue):
      # 取消订单并退款
      return sweep(queue)

  def sweep(queue):
      # Удаляет просроченные заказы
      return queue.pop()
  --- worker/main.py
  from jobs import run

  def main():
      run([])
`;
