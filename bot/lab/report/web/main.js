// The clock that the replay, the charts and the lists all follow.

const PANEL_MS = 100; // while playing, the lists are redrawn no more often than this
const KEY_FRAMES = { ArrowLeft: -24, ArrowRight: 24, ",": -8, ".": 8 };

class Player {
  constructor(game) {
    this.game = game;
    this.playing = false;
    this.replay = new Replay(game);
    const seek = (frame) => this.seek(Math.round(frame));
    this.panels = [
      new Charts(game, seek),
      new Forces(),
      new Battles(game, seek, this.replay),
      new Squads(this.replay),
      new Production(game, seek),
      new Log(game, seek),
    ];
    byId("scrub").max = game.lastFrame;
    byId("scrub").oninput = (event) => seek(event.target.valueAsNumber);
    byId("play").onclick = () => this.toggle();
    onkeydown = (event) => this.press(event);
    onhashchange = () => this.followAddress();
    this.followAddress();
  }

  // Such as #frame=9000&x=1200&y=800&zoom=4
  followAddress() {
    const address = new URLSearchParams(location.hash.slice(1));
    const [frame, x, y, zoom] = ["frame", "x", "y", "zoom"].map((key) => Number(address.get(key)) || 0);
    this.seek(frame);
    this.replay.lookAt([x, y], zoom);
  }

  press(event) {
    if (event.target.matches("#filter, select") || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === " " && !event.target.matches("button, [type=checkbox]")) this.toggle();
    else if (event.key in KEY_FRAMES) this.seek(this.frame + KEY_FRAMES[event.key] * (event.shiftKey ? 10 : 1));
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
      this.seek(this.frame + (elapsed / FRAME_MS) * byId("speed").value, now - this.listedAt > PANEL_MS);
      if (this.frame < this.game.lastFrame) this.tick(now);
      else this.toggle();
    });
  }

  seek(frame, withPanels = true) {
    this.frame = clamp(frame, 0, this.game.lastFrame);
    const moment = this.game.momentAt(this.frame);
    this.replay.draw(moment);
    byId("scrub").value = Math.floor(this.frame);
    byId("time").textContent = gameTime(this.frame);
    byId("frame").textContent = `frame ${Math.floor(this.frame)}`;
    if (!withPanels) return;
    this.listedAt = performance.now();
    for (const panel of this.panels) panel.show(moment);
  }
}

new Player(await Game.load());
document.body.dataset.ready = "";
