/** Remembers one result, such as a backdrop, for as long as what it depends on stays the same. */
export class Memo<Value> {
  private known?: { inputs: unknown[]; value: Value };

  get(inputs: unknown[], make: () => Value): Value {
    if (!this.known?.inputs.every((input, index) => input === inputs[index])) this.known = { inputs, value: make() };
    return this.known.value;
  }
}
