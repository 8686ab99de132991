/** The rules of money on plain objects, sharing no code with the server. Each step says whether it is allowed. */

interface ModelRule {
  claim: (total: number) => number;
  budget: number;
  capPerDay: number;
}

interface Member {
  id: string;
  platform: number;
  subsidy: number;
  owed: number;
  disabled: boolean;
}

interface Order {
  member: Member;
  day: number;
  byWallet: boolean;
  total: number;
  refunded: number;
  paid?: { platform: number; subsidy: number };
}

interface Application {
  order: Order;
  rule: ModelRule;
  claim: number;
  status: number;
  held: number;
  closed?: boolean;
}

interface Recharge {
  member: Member;
  fen: number;
  status: number;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const share = (fen: number, part: number, whole: number) => Math.round((fen * part) / whole) || 0;

/** A member either holds subsidy or owes it. */
function changeSubsidy(member: Member, fen: number) {
  const net = member.subsidy - member.owed + fen;
  member.subsidy = Math.max(0, net);
  member.owed = Math.max(0, -net);
}

export function createMoneyModel(rules: ModelRule[]) {
  const orders: Order[] = [];
  const applications: Application[] = [];
  const recharges: Recharge[] = [];
  const credits: Recharge[] = [];
  const held = (counts: (application: Application) => boolean) =>
    sum(applications.filter(counts).map((application) => application.held));
  const applicationsOf = (order: Order) => applications.filter((each) => each.order === order);
  const isUnpaid = (order: Order) => order.byWallet && !order.paid;
  const isRefunded = (order: Order) => order.refunded === order.total;

  function pay(order: Order) {
    const { member } = order;
    const due = order.total - order.refunded;
    if (member.platform + member.subsidy < due) return false;
    const subsidy = Math.min(due, member.subsidy);
    order.paid = { subsidy, platform: due - subsidy };
    member.subsidy -= subsidy;
    member.platform -= due - subsidy;
    return true;
  }

  function settle(member: Member) {
    const unpaid = orders.filter((order) => order.member === member && isUnpaid(order));
    for (const order of unpaid.toSorted((a, b) => a.day - b.day)) if (!pay(order)) break;
    return true;
  }

  function enter(order: Order) {
    if (order.byWallet) pay(order);
    for (const rule of isRefunded(order) ? [] : rules) {
      const claim = rule.claim(order.total);
      const last = applicationsOf(order).findLast((each) => each.rule === rule);
      const applies = last ? last.closed : !order.member.disabled;
      if (claim > 0 && applies) applications.push({ order, rule, claim, status: 0, held: 0 });
    }
  }

  function giveBack(order: Order, platform: number, subsidy: number) {
    order.member.platform += platform;
    changeSubsidy(order.member, subsidy);
  }

  function withdraw(application: Application, fen: number) {
    application.held -= fen;
    changeSubsidy(application.order.member, -fen);
  }

  function close(order: Order) {
    for (const application of applicationsOf(order).filter(({ status }) => status !== 2)) {
      withdraw(application, application.held);
      Object.assign(application, { closed: true, status: application.status || 2 });
    }
  }

  function confirm(recharge: Recharge) {
    if (recharge.status !== 0 || recharge.member.disabled) return false;
    recharge.status = 1;
    credits.push(recharge);
    recharge.member.platform += recharge.fen;
    return settle(recharge.member);
  }

  return {
    orders,
    applications,
    recharges,
    confirm,
    usedOf: (rule: ModelRule) => held((each) => each.rule === rule),
    statusOf: (order: Order) => (isUnpaid(order) ? 6 : isRefunded(order) ? 8 : 7),

    recharge(member: Member, fen: number, needsSecondPerson: boolean) {
      if (member.disabled) return false;
      const recharge = { member, fen, status: 0 };
      recharges.push(recharge);
      return needsSecondPerson || confirm(recharge);
    },

    reverse(recharge: Recharge) {
      const thisAndLater = credits
        .slice(credits.indexOf(recharge))
        .filter(({ member, status }) => member === recharge.member && status === 1);
      const isSpent = recharge.member.platform < sum(thisAndLater.map(({ fen }) => fen));
      if (recharge.status !== 1 || isSpent) return false;
      recharge.status = 3;
      recharge.member.platform -= recharge.fen;
      return true;
    },

    reject(record: Application | Recharge) {
      if (record.status !== 0) return false;
      record.status = 2;
      return true;
    },

    bill(fields: Omit<Order, 'refunded'>) {
      const order = { ...fields, refunded: 0 };
      orders.push(order);
      enter(order);
    },

    rebill(order: Order, total: number) {
      if (order.paid) giveBack(order, order.paid.platform, order.paid.subsidy);
      close(order);
      Object.assign(order, { total, refunded: Math.min(total, order.refunded), paid: undefined });
      enter(order);
      return settle(order.member);
    },

    approve(application: Application) {
      const { order, rule, claim } = application;
      const { member, day } = order;
      const inCap = held(
        (each) => each.rule === rule && each.order.member === member && each.order.day === day,
      );
      const room = order.total - order.refunded - (order.paid?.subsidy ?? 0);
      const fen = Math.min(
        claim - share(claim, order.refunded, order.total),
        room - held((each) => each.order === order),
        rule.capPerDay - inCap,
        rule.budget - held((each) => each.rule === rule),
      );
      if (application.status !== 0 || isUnpaid(order) || member.disabled || fen <= 0) return false;
      Object.assign(application, { status: 1, held: fen });
      changeSubsidy(member, fen);
      return settle(member);
    },

    refund(order: Order, fen: number) {
      const { paid } = order;
      const left = order.total - order.refunded;
      if (!paid || fen > left) return false;
      const subsidy = share(paid.subsidy, fen, left);
      giveBack(order, fen - subsidy, subsidy);
      order.paid = { platform: paid.platform - fen + subsidy, subsidy: paid.subsidy - subsidy };
      order.refunded += fen;

      const total = held((each) => each.order === order);
      const due = Math.max(share(total, fen, left), total - order.paid.platform);
      // There are two rules, so the second takes what the first leaves.
      const [first, second] = applicationsOf(order).filter((each) => each.held > 0);
      const firstShare = share(first?.held ?? 0, due, total);
      if (first) withdraw(first, firstShare);
      if (second) withdraw(second, due - firstShare);
      if (isRefunded(order)) close(order);
      return settle(order.member);
    },
  };
}
