import type { Storage } from '../app/ports.ts';

export const sharedStorage: Storage = {
  get: (key) => localStorage.getItem(key),
  set: (key, text) => localStorage.setItem(key, text),
  onWriteElsewhere: (key, callback) =>
    addEventListener('storage', (event) => {
      if (event.key === key) callback();
    }),
};

export const privateStorage: Storage = {
  get: (key) => sessionStorage.getItem(key),
  set: (key, text) => sessionStorage.setItem(key, text),
  onWriteElsewhere: () => undefined,
};
