// The connection to one MQTT broker, dialled again whenever it fails or falls silent.
import mqttClient from "mqtt/lib/client";
import { browserStreamBuilder } from "mqtt/lib/connect/ws";
import { hex, random } from "./bytes.js";

const MqttClient = mqttClient.default ?? mqttClient;
const DIAL_MS = 10_000;
const PING_MS = 5000;
const WAKE_MS = 1500;
const RETRY_MS = { first: 250, hurried: 1000, needed: 5000, spare: 60_000 };
const UNSENT_BYTES = 16_384;

function connect(address) {
  const { protocol, host, pathname, search, username, password } = new URL(address);
  const options = {
    transformWsUrl: () => `${protocol}//${host}${pathname}${search}`,
    hostname: host,
    username: decodeURIComponent(username) || undefined,
    password: decodeURIComponent(password) || undefined,
    clientId: hex(random(11)),
    // A hidden tab's timers may run only once a minute, and the broker must put up with that.
    keepalive: 120,
    timerVariant: "native",
    reconnectPeriod: 0,
    queueQoSZero: false,
    writeCache: false,
    log() {},
  };
  return new MqttClient((client) => browserStreamBuilder(client, options), options);
}

export class Relay {
  up = false;
  #address;
  #owner;
  #client;
  #timer;
  #retry = RETRY_MS.first;
  #failedAt;

  /**
   * The owner has `topics()` to listen to, `isNeeded()` for whether to retry often,
   * `onPayload(topic, payload)`, and `onChange()` for each connection and each failure.
   */
  constructor(address, owner) {
    this.#address = address;
    this.#owner = owner;
    this.#dial();
  }

  isReady() {
    return this.up && this.#client.stream.socket.bufferedAmount < UNSENT_BYTES;
  }

  subscribe(topic) {
    const client = this.#client;
    if (!client?.connected) return;
    client.subscribe(topic, (error) => error && client === this.#client && this.#fail());
  }

  unsubscribe(topic) {
    if (this.#client?.connected) this.#client.unsubscribe(topic);
  }

  publish(topic, payload, retain = false) {
    if (this.up) this.#client.publish(topic, Buffer.from(payload), { retain });
  }

  /** After a sleep or a change of network, a socket that looks open may be dead. */
  wake() {
    if (this.up) this.#ping(WAKE_MS);
    else this.#dial();
  }

  /** Cut short the wait for the next dial, unless the last has only just failed. */
  hurry() {
    const rested = performance.now() - this.#failedAt > RETRY_MS.hurried;
    if (!this.#client) this.#after(rested ? 0 : this.#wait(RETRY_MS.hurried), () => this.#dial());
  }

  /** Hang up, once the broker has had time to take what was published. */
  close() {
    const [client, wasUp] = [this.#client, this.up];
    clearTimeout(this.#timer);
    this.#client = undefined;
    this.up = false;
    if (!wasUp) return client?.end(true);
    client.unsubscribe(this.#owner.topics(), () => client.end());
    setTimeout(() => client.stream.destroy(), PING_MS);
  }

  #after(time, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, time);
  }

  #dial() {
    this.close();
    this.#after(DIAL_MS, () => this.#fail());
    let client;
    try {
      client = this.#client = connect(this.#address);
    } catch {
      return this.#after(0, () => this.#fail());
    }
    const current = (action) => (...values) => client === this.#client && action(...values);
    const subscribed = (error) => {
      if (error) return this.#fail();
      this.up = true;
      this.#rest();
      this.#owner.onChange();
    };
    const { topics, onPayload } = this.#owner;
    client.on("connect", current(() => client.subscribe(topics(), current(subscribed))));
    client.on("message", current(onPayload));
    client.on("packetreceive", current(({ cmd }) => this.up && this.#heard(cmd)));
    client.on("error", current(() => this.#fail()));
    client.on("close", current(() => this.#fail()));
  }

  /** Only a connection that has lasted earns quick retries, so a broker that kicks is spared. */
  #heard(command) {
    if (command === "pingresp") this.#retry = RETRY_MS.first;
    this.#rest();
  }

  #rest() {
    this.#after(PING_MS, () => this.#ping(PING_MS));
  }

  #ping(patience) {
    this.#after(patience, () => this.#fail());
    this.#client.sendPing();
  }

  #wait(longest) {
    return Math.min(this.#retry, longest) * (0.5 + Math.random() / 2);
  }

  #fail() {
    this.up = false;
    this.close();
    this.#failedAt = performance.now();
    const longest = this.#owner.isNeeded() ? RETRY_MS.needed : RETRY_MS.spare;
    this.#after(this.#wait(longest), () => this.#dial());
    this.#retry = Math.min(2 * this.#retry, longest);
    this.#owner.onChange();
  }
}
