// The recorded game, and small helpers for the page.

const TILE = 32;
const FRAME_MS = 42;
const byId = (id) => document.getElementById(id);
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

// Children that are strings become text, never markup.
function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

function gameTime(frame) {
  const seconds = Math.floor((frame * FRAME_MS) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function countUpTo(items, frame, frameOf = (item) => item.frame) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (frameOf(items[middle]) <= frame) low = middle + 1;
    else high = middle;
  }
  return low;
}

const indexAt = (items, frame) => Math.max(0, countUpTo(items, frame) - 1);
const verdictWord = ([, , fight]) => (fight ? "fight" : "flee");
const signed = (number, digits) => `${number < 0 ? "" : "+"}${number.toFixed(digits)}`;
const verdictText = ([, , , text]) => text;

function unpack(id) {
  const text = atob(byId(id).textContent);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

class Game {
  static async load() {
    const [facts, units, sights] = await Promise.all([
      unpack("facts").json(),
      unpack("units").arrayBuffer(),
      unpack("sights").arrayBuffer(),
      byId("terrain").decode(),
    ]);
    return new Game(facts, new Int16Array(units), new Uint8Array(sights));
  }

  constructor(facts, table, sightBits) {
    Object.assign(this, facts, { table, sightBits });
    this.diedAt = new Map(this.deaths.map((death) => [death.id, death.frame]));
    this.rows = 0;
    for (const snapshot of [...this.snapshots, ...this.truths]) {
      snapshot.first = this.rows;
      this.rows += snapshot.count;
    }
  }

  unitsOf(snapshot) {
    const units = new Map();
    for (let row = snapshot.first; row < snapshot.first + snapshot.count; row++) {
      const unit = {};
      this.columns.forEach((name, column) => (unit[name] = this.table[column * this.rows + row]));
      for (const flag in this.flags) unit[flag] = (unit.flags & this.flags[flag]) > 0;
      unit.look = this.looks[unit.enemy ? "enemy" : "own"][unit.type];
      units.set(unit.id, unit);
    }
    return units;
  }

  // Between two snapshots, a unit that is in sight in both glides from one to the other.
  unitsAt(snapshots, frame) {
    const index = indexAt(snapshots, frame);
    const [snapshot, next] = snapshots.slice(index, index + 2);
    const units = this.unitsOf(snapshot);
    if (next && frame > snapshot.frame) {
      const share = (frame - snapshot.frame) / (next.frame - snapshot.frame);
      for (const [id, later] of this.unitsOf(next)) {
        const unit = units.get(id);
        if (!unit || unit.remembered || later.remembered) continue;
        unit.x += (later.x - unit.x) * share;
        unit.y += (later.y - unit.y) * share;
      }
    }
    return units;
  }

  // `known` is what the bot knew of, and `real` the enemy's true units if the fog is lifted.
  momentAt(frame, lifted) {
    const units = this.unitsAt(this.snapshots, frame);
    const tactics = this.tactics[indexAt(this.tactics, frame)];
    const squads = tactics.squads.map(([name, stance, goal, ids, verdicts]) => {
      const members = ids.map((id) => units.get(id)).filter(Boolean);
      for (const unit of members) unit.mission = name;
      return { name, stance, goal, members, verdicts, leader: mostCentral(members) };
    });
    for (const [behaviour, ids] of Object.entries(tactics.behaviours)) {
      for (const id of ids) if (units.has(id)) units.get(id).behaviour = behaviour.replaceAll("_", " ");
    }
    // The truth is sampled less often, so it may still have a unit that was seen to die.
    const alive = ({ id }) => units.has(id) || !(this.diedAt.get(id) <= frame);
    const real = lifted ? [...this.unitsAt(this.truths, frame).values()].filter(alive) : null;
    for (const unit of real ?? []) unit.hidden = units.get(unit.id)?.remembered ?? true;
    return {
      frame, units, real,
      known: [...units.values()],
      aims: tactics.aims,
      squads: squads.filter((squad) => squad.leader).sort((a, b) => b.members.length - a.members.length),
    };
  }

  // Layer 0 is what was in sight, and layer 1 creep.
  sightBit(index, layer, x, y) {
    const bit = (layer * this.width + x) * this.height + y;
    const start = index * (this.sightBits.length / this.sights.length);
    return (this.sightBits[start + (bit >> 3)] >> (7 - (bit & 7))) & 1;
  }
}

function nearest(units, x, y) {
  const away = (unit) => distance([unit.x, unit.y], [x, y]);
  return units.reduce((best, unit) => (away(unit) < away(best) ? unit : best), units[0]);
}

function mostCentral(units) {
  const median = (axis) => units.map((unit) => unit[axis]).sort((a, b) => a - b)[units.length >> 1];
  return nearest(units, median("x"), median("y"));
}
