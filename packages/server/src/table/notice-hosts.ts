// The only hosts that the server sends requests to. Anyone may supply an address, so without this
// list the server could be made to call into its own network (server-side request forgery).
import { Refusal, t } from '@tiny-tables/rules/engine/index';
import type { AllowedHost } from '../runtime/settings.js';

const DISCORD = /^((ptb|canary)\.)?discord(app)?\.com$/;
const SLACK = /^hooks\.slack(-gov)?\.com$/;

/** Its id and token. Discord also takes other services' formats, at `/slack` and `/github`. */
const DISCORD_PATH = /^\/api(?:\/v\d+)?\/webhooks\/(\d+\/[\w-]+)(?:\/slack|\/github)?\/?$/;
/** An app's incoming webhook, or a workflow's. */
const SLACK_PATH = /^\/(services|workflows|triggers)(\/[\w-]+){3,4}\/?$/;

const WEBHOOKS = {
  Discord: { path: DISCORD_PATH, example: 'https://discord.com/api/webhooks/…/…' },
  Slack: { path: SLACK_PATH, example: 'https://hooks.slack.com/services/…/…/…' },
};

/** Chrome's, Chromium's, Firefox's, Safari's and Edge's. */
const PUSH_SERVICES = [
  /^fcm\.googleapis\.com$/,
  /^jmt17\.google\.com$/,
  /^updates\.push\.services\.mozilla\.com$/,
  /^([a-z\d-]+\.)+push\.apple\.com$/,
  /^([a-z\d-]+\.)+notify\.windows\.com$/,
];

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

const KNOWN = { webhook: [DISCORD, SLACK], push: PUSH_SERVICES };

export type AddressKind = keyof typeof KNOWN;

export function chatServiceOf({ hostname }: URL): 'Discord' | 'Slack' | undefined {
  if (DISCORD.test(hostname)) return 'Discord';
  return SLACK.test(hostname) ? 'Slack' : undefined;
}

/** `<id>/<token>`, if the address has the form of a Discord webhook, on whatever host. */
export function discordWebhookOf({ pathname }: URL): string | undefined {
  return DISCORD_PATH.exec(pathname)?.[1];
}

/** Without the quotes, brackets and invisible characters that come along with a pasted address. */
function unwrapped(typed: string): string {
  return typed.replace(/\p{Cf}/gu, '').replace(/^[\s"'“‘<`]+|(?<![\s"'”’>`])[\s"'”’>`]+$/g, '');
}

function refused(why: () => string): Refusal {
  return new Refusal('bad-address', why);
}

/** The address to send to, or a `Refusal` that names the cause. Its path is a secret, and is never quoted. */
export function allowedAddress(
  kind: AddressKind,
  typed: string,
  added: readonly AllowedHost[],
): URL {
  const url = URL.parse(unwrapped(typed));
  if (!url || !['https:', 'http:'].includes(url.protocol)) {
    throw refused(() => t('That is not a web address. Paste all of it, from https:// on.'));
  }
  if (url.username || url.password) {
    throw refused(() => t('The address cannot have a user name or a password in it.'));
  }
  const port = Number(url.port || (url.protocol === 'https:' ? 443 : 80));
  const isKnown = url.port === '' && KNOWN[kind].some((host) => host.test(url.hostname));
  const isAdded = added.some((each) => each.name === url.hostname && (each.port ?? port) === port);
  if (!isKnown && !isAdded) {
    const { host } = url;
    throw refused(() =>
      kind === 'webhook'
        ? t(
            '{host} is not Discord or Slack. Whoever runs this server can allow it with NOTIFY_HOSTS.',
            { host },
          )
        : t(
            '{host} is not a push service that this server knows. Whoever runs this server can allow it with NOTIFY_HOSTS.',
            { host },
          ),
    );
  }
  if (url.protocol === 'http:' && !LOOPBACK.test(url.hostname)) {
    throw refused(() =>
      t('The address must begin with https://, since plain http is not private.'),
    );
  }
  const service = kind === 'webhook' ? chatServiceOf(url) : undefined;
  if (service && !WEBHOOKS[service].path.test(url.pathname)) {
    const { example } = WEBHOOKS[service];
    throw refused(() =>
      t('That is not the address of a {service} webhook, which looks like {example}', {
        service,
        example,
      }),
    );
  }
  return url;
}
