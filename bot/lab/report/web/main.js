// The clock that the replay, the charts and the lists all follow.

const KEY_FRAMES = { ArrowLeft: -24, ArrowRight: 24, ",": -8, ".": 8, "<": -8, ">": 8 };
const SHIFTED_KEYS = { Comma: ",", Period: "." }; // what they type with Shift depends on the keyboard

class Player {
  constructor(game) {
    Object.assign(this, { game, playing: false, chosen: null, frame: 0 });
    this.address = new Address(() => this.state());
    this.replay = new Replay(game, () => this.address.follow());
    this.camera = this.replay.camera;
    this.mark = new Mark(this);
    const seek = (frame) => this.seek(Math.round(frame));
    this.panels = [
      new Charts(game, seek),
      new Forces(),
      new Squads(this.camera),
      new Queue(game),
      new Battles(game, this),
      new Build(game, this),
      new Reorders(game, this),
      new Log(game, this),
    ];
    Object.assign(byId("scrub"), { max: game.lastFrame, min: game.firstFrame });
    byId("scrub").oninput = (event) => seek(event.target.valueAsNumber);
    byId("play").onclick = () => this.toggle();
    byId("lift").onchange = () => this.show();
    listenToTabs(() => this.show(true));
    this.holdListsWhilePressed();
    onkeydown = (event) => this.press(event);
    onkeyup = (event) => event.key !== " " || event.target === byId("filter"); // or Firefox presses a button
    onhashchange = () => this.followAddress();
    this.followAddress();
    new ResizeObserver(() => this.show(true)).observe(byId("log"));
  }

  state() {
    const { center, zoom } = this.camera;
    const row = this.chosen && this.game.log.indexOf(this.chosen);
    return { frame: this.frame, center, zoom, row, mark: this.mark.spot, lifted: byId("lift").checked };
  }

  followAddress() {
    const { frame, center, zoom, row, lifted, mark } = this.address.read();
    const entry = this.game.log[row];
    byId("lift").checked = lifted && !byId("lift").disabled;
    this.seek(frame, entry?.frame === frame ? entry : null);
    this.mark.set(mark);
    this.camera.lookAt(center ?? this.camera.center, zoom);
  }

  // A row that moved between the press and the release would lose the click.
  holdListsWhilePressed() {
    addEventListener("pointerdown", (event) => (this.held = Boolean(event.target.closest("li"))));
    for (const name of ["pointerup", "pointercancel", "contextmenu"]) addEventListener(name, () => (this.held = false));
  }

  press(event) {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (target === byId("filter")) {
      if (key === "Enter") byId("log").focus();
      return;
    }
    const frames = KEY_FRAMES[key] ?? (event.shiftKey && KEY_FRAMES[SHIFTED_KEYS[event.code]]);
    if (key === " ") event.repeat || this.toggle();
    else if (key === "Enter" && target.type === "checkbox") target.click();
    else if (key.toLowerCase() === "f") byId("lift").click();
    else if (frames) this.seek(this.frame + frames * (event.shiftKey ? 10 : 1));
    else return;
    event.preventDefault();
  }

  toggle() {
    this.playing = !this.playing;
    byId("play").textContent = this.playing ? "Pause" : "Play";
    cancelAnimationFrame(this.request);
    this.seek(this.playing && this.frame >= this.game.lastFrame ? 0 : Math.floor(this.frame));
    if (this.playing) this.tick(performance.now());
  }

  tick(before) {
    this.request = requestAnimationFrame((now) => {
      const elapsed = clamp(now - before, 0, 250); // a hidden tab does not run ahead
      this.seek(this.frame + (elapsed / FRAME_MS) * byId("speed").value);
      if (this.frame < this.game.lastFrame) this.tick(now);
      else this.toggle();
    });
  }

  // Stops at a row of the log.
  choose(entry) {
    if (this.playing) {
      this.held = true; // so that the list stays where it was pressed
      this.toggle();
      this.held = false;
    }
    this.seek(entry.frame, entry);
    if (entry.at) this.camera.closeOn(entry.at);
  }

  seek(frame, chosen = null) {
    Object.assign(this, { frame: clamp(frame, this.game.firstFrame, this.game.lastFrame), chosen });
    this.show();
  }

  show(afresh = false) {
    const moment = this.game.momentAt(this.frame, byId("lift").checked);
    this.replay.show(moment);
    byId("scrub").value = Math.floor(this.frame);
    byId("time").textContent = gameTime(this.frame);
    byId("frame").textContent = `frame ${Math.floor(this.frame)}`;
    if (!this.held) for (const panel of this.panels) panel.show(moment, afresh);
  }
}

new Player(await Game.load());
document.body.dataset.ready = "";
