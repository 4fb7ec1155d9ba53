// An aedes broker on loopback for tools/relays.py, which gives orders as lines of JSON.
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { Aedes } from "aedes";
import { WebSocketServer, createWebSocketStream } from "ws";

const [port, log] = process.argv.slice(2);
const aedes = await Aedes.createBroker();
let trouble = { drop: 0, repeat: 0, delay: 0 };

function record(client, topic = "", payload = "") {
  appendFileSync(log, `${JSON.stringify([client.id, topic, payload.toString("hex")])}\n`);
}

/** Deliver as a bad relay would. Each subscriber has its own luck, and delays reorder. */
function disturb(client) {
  const deliver = client.deliver0;
  client.deliver0 = client.deliverQoS = (packet, done) => {
    const { drop, repeat, delay } = trouble;
    const copies = Math.random() < drop ? 0 : 1 + (Math.random() < repeat);
    // Without its origin, aedes cannot tell that a packet is a copy or is late.
    const send = () => client.closed || deliver({ ...packet, brokerId: undefined }, () => {});
    for (let n = 0; n < copies; n++) delay ? setTimeout(send, Math.random() * delay) : send();
    done();
  };
}

aedes.on("client", (client) => (record(client), disturb(client)));
aedes.on("subscribe", (wishes, client) => wishes.forEach(({ topic }) => record(client, topic)));
aedes.authorizePublish = (client, { topic, payload }, allow) => {
  record(client, topic, payload);
  allow(null);
};

const orders = {
  disturb: (drop, repeat, delay) => (trouble = { drop, repeat, delay }),
  inject(topic, hex, retain) {
    const payload = Buffer.from(hex, "hex");
    return new Promise((done) => aedes.publish({ topic, payload, retain }, done));
  },
};

const server = new WebSocketServer({ host: "127.0.0.1", port: Number(port) });
server.on("connection", (socket, request) => aedes.handle(createWebSocketStream(socket), request));

for await (const line of createInterface({ input: process.stdin })) {
  const [order, ...values] = JSON.parse(line);
  await orders[order](...values);
  console.log("done");
}
process.exit();
