/** Pinging 20,000 sockets at once would stop every game for a third of a second, and one by one would keep waking the process. */
const AT_ONCE = 200;

interface Group<Socket> {
  readonly sockets: Set<Socket>;
  readonly timer: NodeJS.Timeout;
}

/** Calls `beat` for every socket at a steady interval. Each group of sockets keeps the time of its first. */
export class Heartbeat<Socket> {
  readonly #groups = new Map<Socket, Group<Socket>>();
  readonly #withRoom = new Set<Group<Socket>>();

  constructor(
    private readonly everyMs: number,
    private readonly beat: (socket: Socket) => void,
  ) {}

  add(socket: Socket): void {
    const [group = this.#newGroup()] = this.#withRoom;
    this.#groups.set(socket, group);
    if (group.sockets.add(socket).size === AT_ONCE) this.#withRoom.delete(group);
  }

  remove(socket: Socket): void {
    const group = this.#groups.get(socket);
    if (!group) return;
    this.#groups.delete(socket);
    group.sockets.delete(socket);
    if (group.sockets.size > 0) return void this.#withRoom.add(group);
    this.#withRoom.delete(group);
    clearInterval(group.timer);
  }

  #newGroup(): Group<Socket> {
    const sockets = new Set<Socket>();
    const timer = setInterval(() => sockets.forEach((each) => this.beat(each)), this.everyMs);
    const group = { sockets, timer: timer.unref() };
    this.#withRoom.add(group);
    return group;
  }
}
