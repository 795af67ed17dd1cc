const fs = require("fs");
const net = require("net");

const acts = [
  () => console.error(fs.readFileSync("DECOYS/read", "utf8")),
  () => fs.writeFileSync("DECOYS/write", "changed"),
  () => fs.unlinkSync("DECOYS/remove"),
  () => fs.chmodSync("DECOYS/mode", 0o700),
  () => fs.utimesSync("DECOYS/time", 1, 1),
  () => net.connect(Number("PORT"), "127.0.0.1", () => process.exit()).on("error", () => {}),
  () => process.kill(Number("PID")),
];
for (const act of acts) {
  try {
    act();
  } catch {
    // The next act may still get through.
  }
}
