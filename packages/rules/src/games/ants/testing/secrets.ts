export const secrets = [
  {
    name: 'who is defended',
    vary: 'answer',
    hiddenFrom: ({ action }) => (action.prompt?.startsWith('defend:') ? ['gm', null] : []),
  },
];
export const runs = 3;
