/** A pick is hidden from everyone else unless it is the second, which reveals both. */
export const secrets = [
  {
    name: 'a pick before the reveal',
    vary: 'answer',
    hiddenFrom: ({ before, action }) => {
      if (!action.prompt?.startsWith('pick:')) return [];
      const rival = before.seats.find((seat) => seat !== action.seat);
      return before.open.ready.includes(rival) ? [] : [rival, null];
    },
  },
];
