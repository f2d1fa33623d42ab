// An ESLint rule: text that a person will read must be a message, so that it is translated.
import { MESSAGE_CALLS } from './extract.js';

/** Attributes whose value is shown or read out. */
const SHOWN = /^(aria-(label|description|valuetext|roledescription)|alt|title|placeholder|label)$/;
/** A capitalised word, or a word before a sentence's punctuation. Class names and ids are neither. */
const PROSE =
  /^\W*([AI] \p{Ll}+|\p{Lu}\p{Ll}+)(?![\p{L}\d_/-])|\p{Ll}{2}[.?!…](\s|$)|\p{L}’\p{Ll}/u;
const WORD = /\p{L}{2}/u;
/** The same in every language: our name, an address, a route, and the shape of a code. */
const NEUTRAL = /^\s*(Tiny Tables|https:\S+|\S*\/:\S+|[X-]+)\s*$/;
/** Their text is for a programmer. */
const NOT_READ = /^(Error|TypeError|RangeError|RegExp|Symbol|must|warn|error|info|debug|includes)$/;
const TRANSPARENT = ['ConditionalExpression', 'LogicalExpression', 'TemplateLiteral'];

function isExempt({ parent, ...node }) {
  switch (parent.type) {
    case 'CallExpression':
    case 'NewExpression': {
      const name = parent.callee.name ?? parent.callee.property?.name;
      const isFirst = parent.arguments[0]?.range === node.range;
      return (MESSAGE_CALLS.includes(name) && isFirst) || NOT_READ.test(name);
    }
    case 'BinaryExpression':
      return parent.operator !== '+' || isExempt(parent);
    case 'Property':
      return parent.key.range === node.range || parent.key.name === 'author';
    default:
      return /^(Import|Export|TSLiteralType|SwitchCase|TaggedTemplate)/.test(parent.type);
  }
}

function isShown({ parent }) {
  if (TRANSPARENT.includes(parent.type)) return isShown(parent);
  if (parent.type === 'JSXAttribute') return SHOWN.test(parent.name.name);
  if (parent.type !== 'JSXExpressionContainer') return false;
  return parent.parent.type !== 'JSXAttribute' || isShown(parent);
}

export const noBareText = {
  meta: { type: 'problem', messages: { bare: 'Make “{{text}}” a message, with t().' } },
  create(context) {
    const report = (node, text) =>
      NEUTRAL.test(text) ||
      context.report({ node, messageId: 'bare', data: { text: text.trim().slice(0, 60) } });
    const inspect = (node, text) => {
      if (!isExempt(node) && (isShown(node) ? WORD : PROSE).test(text)) report(node, text);
    };
    return {
      JSXText: (node) => WORD.test(node.value) && report(node, node.value),
      Literal: (node) => typeof node.value === 'string' && inspect(node, node.value),
      TemplateLiteral: (node) =>
        inspect(node, node.quasis.map(({ value }) => value.cooked).join('0')),
    };
  },
};
