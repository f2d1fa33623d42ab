import { ClientState, getMessageBytes, Protocol, Room } from '@colyseus/core';
import { Decoder } from '@colyseus/schema';
import { TableState } from '@tiny-tables/sdk/protocol/state';
import { unpack } from 'msgpackr';
import * as colyseus from './colyseus.js';

test('the matchmaker starts, makes a room here and reserves a way in, with no server', async () => {
  const disposed = [];
  class Named extends Room {
    onCreate({ id }) {
      this.roomId = id;
    }
  }
  await colyseus.startRooms([
    { name: 'game', roomClass: Named, onDisposed: (id) => disposed.push(id) },
  ]);
  await colyseus.createLocalRoom('game', { id: 'one' });
  expect(colyseus.findLocalRoom('one')).toBeInstanceOf(Named);
  expect([colyseus.roomsAreOpen(), colyseus.roomCounts().rooms]).toEqual([true, 1]);

  await colyseus.answerProcesses(({ n }) => n + 1);
  expect(await colyseus.askProcess(colyseus.processId(), { n: 1 }, 10_000)).toBe(2);

  const room = colyseus.findLocalRoom('one');
  room.seatReservationTimeout = 0.01;
  expect(
    await colyseus.reserveConnection({ name: 'game', roomId: 'one' }, '/node/a', {}),
  ).toMatchObject({
    roomId: 'one',
    processId: `node/a/${colyseus.processId()}`,
    sessionId: expect.any(String),
  });
  await colyseus.stopRooms();
  expect([colyseus.roomsAreOpen(), disposed]).toEqual([false, ['one']]);
});

test('frames of state that wait to be sent stay as they were, whatever their size', () => {
  const warn = jest.spyOn(console, 'warn');
  const state = new TableState();
  const serializer = new colyseus.FreshBufferSerializer();
  serializer.reset(state);
  serializer.handshake();
  const frames = [];
  const client = { state: ClientState.JOINED, raw: (frame) => frames.push(frame) };
  const names = ['Ada', '語'.repeat(10_000), 'Bo'];
  for (const hostName of names) {
    state.hostName = hostName;
    serializer.applyPatches([client]);
    frames.push(serializer.getFullState());
  }
  const read = (frame) => {
    const decoder = new Decoder(new TableState());
    decoder.decode(frame, { offset: 1 });
    return decoder.state.hostName;
  };
  expect(frames.map(read)).toEqual(names.flatMap((name) => [name, name]));
  expect(warn).not.toHaveBeenCalled();
});

test('a request is told from any other frame', () => {
  const kinds = ['request', 'other'].map((type) =>
    colyseus.kindOfFrame(Buffer.from(colyseus.frameOf(type, {}))),
  );
  expect(kinds).toEqual(['request', 'unknown']);
});

test('a frame reads as Colyseus’s own would, in fewer bytes', () => {
  const wide = Object.fromEntries(Array.from({ length: 20 }, (_, n) => [`k${n}`, n]));
  const body = { n: 3, told: [{ text: '語', none: undefined, nothing: null }], wide };
  const ours = colyseus.frameOf('update', body);
  const theirs = Buffer.from(getMessageBytes.raw(Protocol.ROOM_DATA, 'update', body));
  const head = colyseus.frameOf('update').length;
  expect([...ours.subarray(0, head)]).toEqual([...theirs.subarray(0, head)]);
  expect(unpack(ours.subarray(head))).toEqual(body);
  expect(ours.length).toBeLessThan(theirs.length);
});
