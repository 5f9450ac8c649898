/** Offsets into the source, the end exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** A declared local variable, parameter or loop variable. */
export interface Variable extends Span {
  name: string;
  /** The function that declares it. */
  owner: FunctionExpression;
  /** Whether a nested function uses it. */
  captured: boolean;
  /** The expression that stands opposite it in its `local` statement. */
  initializer: Expression | undefined;
}

export interface Block extends Span {
  statements: Statement[];
}

/** A name that is not a variable: a field, a method or a label. */
export interface Identifier extends Span {
  name: string;
}

export type Statement =
  | LocalStatement
  | LocalFunctionStatement
  | FunctionStatement
  | AssignmentStatement
  | CallStatement
  | DoStatement
  | IfStatement
  | WhileStatement
  | RepeatStatement
  | NumericForStatement
  | GenericForStatement
  | ReturnStatement
  | BreakStatement
  | GotoStatement
  | LabelStatement
  | InvalidStatement;

export interface LocalStatement extends Span {
  kind: "local";
  variables: Variable[];
  values: Expression[];
}

export interface LocalFunctionStatement extends Span {
  kind: "localFunction";
  variable: Variable;
  value: FunctionExpression;
}

/** `function a.b:c() end`. A method's `value` has `self` as its first parameter. */
export interface FunctionStatement extends Span {
  kind: "functionStatement";
  target: NameExpression | FieldExpression;
  value: FunctionExpression;
}

export type AssignmentTarget = NameExpression | FieldExpression | IndexExpression;

export interface AssignmentStatement extends Span {
  kind: "assignment";
  targets: AssignmentTarget[];
  values: Expression[];
}

export interface CallStatement extends Span {
  kind: "callStatement";
  call: CallExpression;
}

export interface DoStatement extends Span {
  kind: "do";
  body: Block;
}

export interface IfStatement extends Span {
  kind: "if";
  clauses: { condition: Expression; body: Block }[];
  otherwise: Block | undefined;
}

export interface WhileStatement extends Span {
  kind: "while";
  condition: Expression;
  body: Block;
}

export interface RepeatStatement extends Span {
  kind: "repeat";
  body: Block;
  condition: Expression;
}

export interface NumericForStatement extends Span {
  kind: "numericFor";
  variable: Variable;
  first: Expression;
  limit: Expression;
  step: Expression | undefined;
  body: Block;
}

export interface GenericForStatement extends Span {
  kind: "genericFor";
  variables: Variable[];
  values: Expression[];
  body: Block;
}

export interface ReturnStatement extends Span {
  kind: "return";
  values: Expression[];
}

export interface BreakStatement extends Span {
  kind: "break";
}

export interface GotoStatement extends Span {
  kind: "goto";
  label: Identifier;
  /** Absent only in a tree with errors. */
  target: LabelStatement | undefined;
}

export interface LabelStatement extends Span {
  kind: "label";
  label: Identifier;
}

/** What recovery kept of a broken statement, such as a lone `self.`. Only in a tree with errors. */
export interface InvalidStatement extends Span {
  kind: "invalidStatement";
  expressions: Expression[];
}

export type Expression =
  | NilExpression
  | BooleanExpression
  | NumberExpression
  | StringExpression
  | VarargExpression
  | NameExpression
  | FieldExpression
  | IndexExpression
  | CallExpression
  | FunctionExpression
  | TableExpression
  | BinaryExpression
  | UnaryExpression
  | ParenthesizedExpression
  | InvalidExpression;

export interface NilExpression extends Span {
  kind: "nil";
}

export interface BooleanExpression extends Span {
  kind: "boolean";
  value: boolean;
}

export interface NumberExpression extends Span {
  kind: "number";
  value: number;
  /** Marks LuaJIT's 64-bit and imaginary literals. */
  suffix?: "LL" | "ULL" | "i";
}

export interface StringExpression extends Span {
  kind: "string";
  value: string;
}

export interface VarargExpression extends Span {
  kind: "vararg";
}

export interface NameExpression extends Span {
  kind: "name";
  name: string;
  /** Absent for a global. */
  variable: Variable | undefined;
}

/** `object.field` */
export interface FieldExpression extends Span {
  kind: "field";
  object: Expression;
  field: Identifier;
}

/** `object[key]` */
export interface IndexExpression extends Span {
  kind: "index";
  object: Expression;
  key: Expression;
}

/** `callee(arguments)`, or `callee:method(arguments)`. */
export interface CallExpression extends Span {
  kind: "call";
  callee: Expression;
  method: Identifier | undefined;
  arguments: Expression[];
  /** Where the opening parenthesis, or the lone string or table argument, starts. */
  argumentsStart: number;
}

/** A function body. A whole chunk is one too. */
export interface FunctionExpression extends Span {
  kind: "function";
  /** Such as `boss:frame`, if a `function` statement declares it. */
  declaredName?: string;
  parameters: Variable[];
  isVararg: boolean;
  body: Block;
  /** The outer variables that it, or a function within it, uses, in order of first use. */
  upvalues: Variable[];
}

export type TableField =
  | { kind: "positional"; value: Expression }
  | { kind: "named"; name: Identifier; value: Expression }
  | { kind: "keyed"; key: Expression; value: Expression };

export interface TableExpression extends Span {
  kind: "table";
  fields: TableField[];
}

export type ArithmeticOperator = "+" | "-" | "*" | "/" | "%" | "^";
export type OrderOperator = "<" | "<=" | ">" | ">=";
export type BinaryOperator = ArithmeticOperator | OrderOperator | "==" | "~=" | ".." | "and" | "or";

export interface BinaryExpression extends Span {
  kind: "binary";
  operator: BinaryOperator;
  left: Expression;
  right: Expression;
}

export interface UnaryExpression extends Span {
  kind: "unary";
  operator: "-" | "not" | "#";
  operand: Expression;
}

export interface ParenthesizedExpression extends Span {
  kind: "parenthesized";
  inner: Expression;
}

/** Stands where an expression is missing. Only in a tree with errors. */
export interface InvalidExpression extends Span {
  kind: "invalidExpression";
}
