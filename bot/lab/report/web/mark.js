// The place that a link points out, with its note. A review's links mark their mistakes so.

const MARK_RADIUS = 5 * TILE;

class Mark {
  constructor(player) {
    this.player = player;
    byId("mark-note").onclick = () => {
      player.seek(this.spot.frame);
      player.camera.closeOn(this.spot.at);
    };
    byId("mark-close").onclick = () => this.set(null);
  }

  // A frame, a place and a note; or null.
  set(spot) {
    this.spot = this.player.replay.mark = spot;
    byId("mark").hidden = !spot;
    if (spot) byId("mark-note").replaceChildren(make("time", "", gameTime(spot.frame)), ` ${spot.note}`);
    this.player.replay.draw();
  }
}
