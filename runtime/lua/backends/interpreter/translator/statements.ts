import type { Site } from "../../../machine/callFrame";
import { loopNumber } from "../../../machine/operators";
import type {
  Block,
  Expression,
  FunctionExpression,
  GenericForStatement,
  IfStatement,
  LabelStatement,
  NumericForStatement,
  Span,
  Statement,
} from "../../../syntax/ast";
import { budget } from "../../../values/budget";
import type { Unit } from "../../shared/luaCode";
import type { Operation, Prototype } from "../prototype";
import { Assembler, Label } from "./assembler";
import { declare, storeVariable, translateAssignment } from "./assignment";
import { ALL, translateAdjusted, translateCall, translateList } from "./calls";
import { translateExpression } from "./expressions";
import { toNewRegister, toOperand } from "./operands";
import { jumpIf } from "./operators";

/** Translates a function of LuaJIT's Lua into fengari's instructions. Its sites are added to `sites`. */
export function translateFunction(unit: Unit, node: FunctionExpression, sites: Site[]): Prototype {
  const assembler = new Assembler(unit, node, sites, translateExpression);
  for (const variable of node.parameters) declare(assembler, variable, assembler.register());
  translateBlock(assembler, node.body);
  assembler.emit("RETURN", 0, 1);
  return assembler.finish();
}

/** @param addEpilogue adds code that still sees the block's locals */
function translateBlock(assembler: Assembler, block: Block, addEpilogue?: () => void): void {
  assembler.scoped(() => {
    for (const node of block.statements) {
      if (node.kind === "local") {
        const first = translateAdjusted(assembler, node.values, node.variables.length);
        node.variables.forEach((variable, i) => declare(assembler, variable, first + i));
      } else if (node.kind === "localFunction") {
        declare(assembler, node.variable, assembler.register());
        assembler.scoped(() => storeVariable(assembler, node.variable, toOperand(assembler, node.value)));
      } else {
        assembler.scoped(() => translateStatement(assembler, node));
      }
    }
    addEpilogue?.();
  });
}

function translateStatement(
  assembler: Assembler,
  node: Exclude<Statement, { kind: "local" | "localFunction" }>,
): unknown {
  switch (node.kind) {
    case "assignment":
      return translateAssignment(assembler, node.targets, node.values, node.end - 1);
    case "functionStatement":
      return translateAssignment(assembler, [node.target], [node.value], node.start);
    case "callStatement":
      return translateCall(assembler, node.call, 0);
    case "do":
      return translateBlock(assembler, node.body);
    case "if":
      return translateIf(assembler, node);
    case "while":
      return loop(assembler, node, (start, end) => {
        jumpIf(assembler, node.condition, false, end);
        translateBlock(assembler, node.body);
        assembler.jump(start);
      });
    case "repeat":
      return loop(assembler, node, (start) =>
        translateBlock(assembler, node.body, () => jumpIf(assembler, node.condition, false, start)),
      );
    case "numericFor":
      return translateNumericFor(assembler, node);
    case "genericFor":
      return translateGenericFor(assembler, node);
    case "return":
      return translateReturn(assembler, node.values);
    case "break":
      return assembler.jump(assembler.loopEnds[assembler.loopEnds.length - 1]);
    case "goto":
      burnFuel(assembler, node);
      return assembler.jump(labelOf(assembler, node.target as LabelStatement));
    case "label":
      return assembler.place(labelOf(assembler, node));
    case "invalidStatement":
      throw new Error("A tree with errors cannot be translated.");
  }
}

function translateIf(assembler: Assembler, { clauses, otherwise }: IfStatement): void {
  const end = new Label();
  for (const clause of clauses) {
    const next = new Label();
    jumpIf(assembler, clause.condition, false, next);
    translateBlock(assembler, clause.body);
    if (otherwise || clause !== clauses.at(-1)) assembler.jump(end);
    assembler.place(next);
  }
  if (otherwise) translateBlock(assembler, otherwise);
  assembler.place(end);
}

function translateReturn(assembler: Assembler, values: readonly Expression[]): void {
  const [only] = values;
  // The product's Lua stands for C functions, which stay on the stack.
  if (values.length === 1 && only.kind === "call" && !assembler.unit.chunk.isBuiltin) {
    assembler.emit("RETURN", translateCall(assembler, only, ALL, true), ALL + 1);
    return;
  }
  const first = assembler.scoped(() => assembler.register());
  assembler.emit("RETURN", first, translateList(assembler, values) + 1);
}

const ROLES = ["initial value", "limit", "step"].map(
  (role): Operation =>
    (frame, site, value) =>
      loopNumber(frame, site, role, value),
);
/** LuaJIT goes by the sign bit of the step. */
const isUpwards: Operation = (_frame, _site, step) => Number(step) > 0 || Object.is(step, 0);
/** To fengari a step of zero counts down, which must not end a loop that has begun upwards. */
const limitOfStep: Operation = (_frame, _site, limit, step) => (step === 0 ? -Infinity : limit);

/** Without FORPREP, which takes a step back and so can change a fractional start. */
function translateNumericFor(assembler: Assembler, node: NumericForStatement): void {
  const parts = [
    node.first,
    node.limit,
    node.step ?? { ...node.limit, kind: "number", value: 1, suffix: undefined },
  ] as const;
  const [counter, limit, step] = parts.map((part) => toNewRegister(assembler, part));
  const variable = assembler.register();
  const site = assembler.site(node.body.start, "loop");
  parts.forEach(
    (part, i) => part.kind !== "number" && assembler.compute(counter + i, ROLES[i], site, counter + i),
  );

  const [downwards, entry, skip] = [new Label(), new Label(), new Label()];
  if (node.step) {
    assembler.compute(variable, isUpwards, 0, step);
    assembler.emit("TEST", variable, 0, 0);
    assembler.jump(downwards);
  }
  assembler.emit("LE", 0, counter, limit);
  assembler.jump(skip);
  if (node.step) {
    assembler.compute(limit, limitOfStep, 0, limit, step);
    assembler.jump(entry);
    assembler.place(downwards);
    assembler.emit("LE", 0, limit, counter);
    assembler.jump(skip);
  }
  assembler.place(entry);
  assembler.emit("MOVE", variable, counter);
  loop(assembler, node, (start) => {
    declare(assembler, node.variable, variable);
    translateBlock(assembler, node.body);
    assembler.jump(start, "FORLOOP", counter);
  });
  assembler.place(skip);
}

/** Without TFORCALL, which would call the iterator in fengari's own way. */
function translateGenericFor(assembler: Assembler, node: GenericForStatement): void {
  const iterator = translateAdjusted(assembler, node.values, 3);
  const base = iterator + 3;
  const site = assembler.site(node.values[0].start, "iterate", { kind: "local", name: "(for generator)" });
  loop(assembler, node, (start, end) => {
    for (let i = 0; i < 3; i++) assembler.emit("MOVE", assembler.register(), iterator + i);
    assembler.emit("CALL", base, 3, node.variables.length + 1, site);
    const body = new Label();
    assembler.jump(body, "TFORLOOP", iterator + 2);
    assembler.jump(end);
    assembler.place(body);
    assembler.release(base);
    for (const variable of node.variables) declare(assembler, variable, assembler.register());
    translateBlock(assembler, node.body);
    assembler.jump(start);
  });
}

function loop(assembler: Assembler, node: Span, addBody: (start: Label, end: Label) => void): void {
  const [start, end] = [assembler.place(new Label()), new Label()];
  burnFuel(assembler, node);
  assembler.loopEnds.push(end);
  addBody(start, end);
  assembler.loopEnds.pop();
  assembler.place(end);
}

/** What lets the watchdog end an endless loop, at that loop's line. */
function burnFuel(assembler: Assembler, { start }: Span): void {
  const { machine } = assembler.unit;
  assembler.perform(
    (frame, site) => --budget.fuel < 0 && machine.refuel(frame, site),
    assembler.site(start, "loop"),
  );
}

function labelOf({ labels }: Assembler, node: LabelStatement): Label {
  const label = labels.get(node) ?? new Label();
  labels.set(node, label);
  return label;
}
