// The map, and everything drawn on it.

const MOUSE_PIXELS = 10; // how near to a unit counts as on it
const FINGER_PIXELS = 22;
const TIP_GAP = 14;
const DEATH_FRAMES = 48;
const DETAIL_SCALE = 0.42; // screen pixels to a game pixel, from which names and health show
const DRAW_ORDER = { box: 0, dot: 1, diamond: 1, wing: 2 };
const OUTLINES = {
  diamond: [[0, -1.2], [1.2, 0], [0, 1.2], [-1.2, 0]],
  wing: [[0, -1], [1, 0.8], [0, 0.35], [-1, 0.8]],
  box: [[-1, -1], [1, -1], [1, 1], [-1, 1]],
};

function traceShape(pen, shape, x, y, halfWidth, halfHeight = halfWidth) {
  pen.beginPath();
  if (shape === "dot") pen.arc(x, y, halfWidth, 0, 2 * Math.PI);
  else for (const [dx, dy] of OUTLINES[shape]) pen.lineTo(x + dx * halfWidth, y + dy * halfHeight);
  pen.closePath();
}

// What is unfinished has only part of its health, without having been hurt.
function conditionOf({ hp, shields, look, completed, detected }, doing) {
  if (!completed && look.trained) return "in training";
  if (!completed && look.shape === "box") return `unfinished · ${hp + shields} hp so far`;
  return `${detected ? `${hp + shields}/${look.health} hp` : "undetected"} · ${doing}`;
}

class Replay {
  constructor(game, changed) {
    Object.assign(this, { game, changed, canvas: byId("map"), pinned: null, mark: null });
    this.pen = this.canvas.getContext("2d");
    this.masks = [0, 1].map(() => new OffscreenCanvas(game.width, game.height));
    this.size = [game.width * TILE, game.height * TILE];
    this.camera = new Camera(this.canvas, this.size, () => this.draw(), (spot, touch) => this.pin(spot, touch));
    byId("layers").addEventListener("change", () => this.draw());
  }

  get scale() {
    return this.camera.scale;
  }

  toScreen(x, y) {
    return this.camera.toScreen(x, y);
  }

  unitAt(spot, pixels = MOUSE_PIXELS) {
    const point = this.camera.toGame(spot);
    const unit = nearest(this.shown.toReversed(), ...point);
    const reach = unit && Math.max(unit.look.width / 2, pixels / this.scale);
    return unit && distance([unit.x, unit.y], point) <= reach ? unit : null;
  }

  // A unit that was tapped or clicked keeps its details as it moves.
  pin(spot, touch) {
    this.pinned = this.unitAt(spot, touch ? FINGER_PIXELS : MOUSE_PIXELS)?.id;
    this.draw();
  }

  describe() {
    const { pointer, screen } = this.camera;
    const unit = (pointer && this.unitAt(pointer)) ?? this.shown.findLast(({ id }) => id === this.pinned);
    const spot = unit && this.toScreen(unit.x, unit.y);
    const tip = byId("tip");
    tip.hidden = !unit || spot.some((at, i) => at < 0 || at > screen[i]);
    if (tip.hidden) return;
    const doing = unit.remembered ? "as last seen" : this.game.orders[unit.order] ?? `order ${unit.order}`;
    const name = unit.id < 0 ? `${unit.look.name}, never seen` : `${unit.look.name} #${unit.id}`;
    tip.textContent = `${name}${unit.hidden && unit.id >= 0 ? ", out of sight" : ""}\n${conditionOf(unit, doing)}`;
    if (unit.mission) tip.textContent += `\n${[unit.mission, unit.behaviour].filter(Boolean).join(" · ")}`;
    const corner = [tip.offsetWidth, tip.offsetHeight].map((length, i) =>
      Math.max(0, spot[i] + TIP_GAP + length > screen[i] ? spot[i] - TIP_GAP - length : spot[i] + TIP_GAP),
    );
    [tip.style.left, tip.style.top] = corner.map((at) => `${at}px`);
    traceShape(this.pen, "dot", ...spot, Math.max(unit.look.width * this.scale * 0.7, 7));
    this.stroke(this.game.colours.text, 0.9, 1);
  }

  show(moment) {
    this.moment = moment;
    this.draw();
  }

  draw() {
    const { moment } = this;
    if (!moment) return;
    const on = (layer) => document.querySelector(`#layers [name=${layer}]`).checked;
    [this.canvas.width, this.canvas.height] = this.camera.screen.map((length) => length * devicePixelRatio);
    this.pen.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(this.pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
    this.drawGround(on("fog"));
    const remembered = on("remembered");
    // What is in sight is drawn from the bot's own snapshots, which come more often than the truth's.
    const unseen = moment.real?.filter((unit) => unit.hidden) ?? [];
    this.shown = [...moment.known.filter((unit) => !unit.missing && (remembered || !unit.remembered)), ...unseen];
    this.shown.sort((a, b) => DRAW_ORDER[a.look.shape] - DRAW_ORDER[b.look.shape]);
    this.drawDeaths();
    this.shown.forEach((unit) => this.drawUnit(unit));
    if (on("aims")) moment.aims.forEach((aim) => this.drawAim(aim));
    this.captions = [];
    if (on("verdicts")) moment.squads.flatMap((s) => s.verdicts).forEach((v) => this.drawVerdict(v));
    if (on("goals")) moment.squads.forEach((squad) => this.drawGoal(squad));
    if (this.mark) this.drawMark(this.mark);
    this.drawCaptions();
    this.describe();
    this.changed();
  }

  drawGround(fog) {
    const { pen, game } = this;
    const place = [...this.toScreen(0, 0), ...this.size.map((length) => length * this.scale)];
    const sight = indexAt(game.sights, this.moment.frame);
    if (sight !== this.sight) {
      this.sight = sight;
      this.paintMask(0, 0, game.colours.page);
      this.paintMask(1, 1, game.colours.creep);
    }
    pen.drawImage(byId("terrain"), ...place);
    pen.globalAlpha = 0.3;
    pen.drawImage(this.masks[1], ...place);
    if (fog) pen.drawImage(this.masks[0], ...place);
    for (const [x, y, width, height, colour, gone] of game.neutrals) {
      if (gone !== null && gone <= this.moment.frame) continue;
      traceShape(pen, "box", ...this.toScreen(x, y), width * this.scale * 0.4, height * this.scale * 0.4);
      this.fill(colour, 0.6);
    }
  }

  paintMask(layer, wanted, colour) {
    const { width, height } = this.game;
    const pen = this.masks[layer].getContext("2d");
    const image = new ImageData(width, height);
    const rgb = [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16));
    const ink = [...rgb, 255];
    for (let x = 0; x < width; x++)
      for (let y = 0; y < height; y++)
        if (this.game.sightBit(this.sight, layer, x, y) === wanted) image.data.set(ink, 4 * (y * width + x));
    pen.putImageData(image, 0, 0);
  }

  drawDeaths() {
    const { deaths, colours } = this.game;
    const frame = this.moment.frame;
    for (const death of deaths.slice(countUpTo(deaths, frame - DEATH_FRAMES), countUpTo(deaths, frame))) {
      const [x, y] = this.toScreen(death.x, death.y);
      const [arm, alpha] = [Math.max(3, 8 * this.scale), 1 - (frame - death.frame) / DEATH_FRAMES];
      this.line([x - arm, y - arm], [x + arm, y + arm], colours[death.side], alpha);
      this.line([x - arm, y + arm], [x + arm, y - arm], colours[death.side], alpha);
    }
  }

  drawUnit(unit) {
    const { look } = unit;
    const { colours } = this.game;
    const [x, y] = this.toScreen(unit.x, unit.y);
    const building = look.shape === "box";
    const radius = Math.max(((look.width + look.height) * this.scale) / 4, look.name === "larva" ? 1.5 : 2.8);
    const half = building ? [look.width, look.height].map((n) => (n * this.scale) / 2) : [radius, radius];
    const solid = unit.completed && unit.detected && !unit.burrowed;
    traceShape(this.pen, look.shape, x, y, ...half);
    if (!unit.remembered) this.fill(look.colour, (building ? 0.36 : 1) * (solid ? 1 : 0.4));
    this.stroke(building || unit.remembered || !solid ? look.colour : colours.page, 0.8, 1);
    if (this.scale < DETAIL_SCALE) return;
    if (building) {
      const words = look.name.split(" ");
      words.forEach((word, i) => this.label(word, x, y + 10 * (i - (words.length - 1) / 2), colours.text, 9.5));
    }
    const health = (unit.hp + unit.shields) / look.health;
    if (health > 0 && health < 0.95 && unit.completed && !unit.remembered) {
      const [left, top] = [x - half[0], y - half[1] - 3];
      this.line([left, top], [left + 2 * half[0], top], colours.page, 0.8, 2);
      this.line([left, top], [left + 2 * half[0] * health, top], look.colour, 1, 2);
    }
  }

  drawAim([id, x, y]) {
    const chaser = this.moment.units.get(id);
    if (!chaser) return;
    const aim = this.toScreen(x, y);
    this.line(this.toScreen(chaser.x, chaser.y), aim, this.game.colours.aim, 0.6, 1);
    traceShape(this.pen, "dot", ...aim, 2);
    this.fill(this.game.colours.aim, 0.9);
  }

  drawGoal({ name, goal, leader, members }) {
    const colour = this.game.colours.goal;
    const [x, y] = this.toScreen(...goal);
    const start = this.toScreen(leader.x, leader.y);
    this.pen.setLineDash([4, 5]);
    this.line(start, [x, y], colour, 0.6, 1.2);
    this.pen.setLineDash([]);
    traceShape(this.pen, "diamond", x, y, 4);
    this.stroke(colour, 1, 1.5);
    if (members.length > 1 || this.scale >= DETAIL_SCALE) this.captions.push([name, start[0], start[1] + 22, colour]);
  }

  drawVerdict(verdict) {
    const colour = this.game.colours[verdictWord(verdict)];
    const [x, y] = this.toScreen(verdict[0], verdict[1]);
    const radius = Math.max(2.5 * TILE * this.scale, 16);
    traceShape(this.pen, "dot", x, y, radius);
    this.fill(colour, 0.07);
    this.stroke(colour, 0.85, 1.5);
    this.captions.push([verdictText(verdict), x, y - radius - 9, colour]);
  }

  drawMark({ at }) {
    traceShape(this.pen, "dot", ...this.toScreen(...at), Math.max(MARK_RADIUS * this.scale, 24));
    this.stroke(this.game.colours.page, 0.7, 6);
    this.stroke(this.game.colours.mark, 1, 3);
  }

  // A caption that would cover an earlier one is left out: the list of squads has them all.
  drawCaptions() {
    const drawn = [];
    for (const [text, x, y, colour] of this.captions) {
      const half = text.length * 3.6;
      if (drawn.some((other) => Math.abs(other.y - y) < 14 && Math.abs(other.x - x) < other.half + half)) continue;
      drawn.push({ x, y, half });
      this.label(text, x, y, colour, 11.5, true);
    }
  }

  fill(fillStyle, globalAlpha) {
    Object.assign(this.pen, { fillStyle, globalAlpha }).fill();
  }

  stroke(strokeStyle, globalAlpha, lineWidth) {
    Object.assign(this.pen, { strokeStyle, globalAlpha, lineWidth }).stroke();
  }

  line(from, to, colour, alpha, width = 1.5) {
    this.pen.beginPath();
    this.pen.moveTo(...from);
    this.pen.lineTo(...to);
    this.stroke(colour, alpha, width);
  }

  label(text, x, y, fillStyle, size, bold = false) {
    const font = `${bold ? 600 : 400} ${size}px Inter, system-ui, sans-serif`;
    const strokeStyle = this.game.colours.page;
    Object.assign(this.pen, { font, fillStyle, strokeStyle, lineWidth: 3, globalAlpha: bold ? 1 : 0.8 });
    if (bold) this.pen.strokeText(text, x, y);
    this.pen.fillText(text, x, y);
  }
}
