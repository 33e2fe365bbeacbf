// Package formula reads arithmetic that a user has typed. It is parsed into a tree and never
// run as code, and uses only operations that round alike on every platform.
package formula

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// The limits of a formula: its characters, how deep it nests, and the highest power.
const (
	MaxLength = 200
	MaxDepth  = 24
	maxPower  = 8
)

// Formula is a node of the tree.
type Formula struct {
	// operation is an operator, a function's name, "" for a number or "$" for a variable.
	operation string
	// value is the number, the variable's position or the power.
	value    float64
	operands []*Formula
}

// arguments gives the fewest and the most that each function takes.
var arguments = map[string][2]int{"min": {2, 8}, "max": {2, 8}, "abs": {1, 1}, "sqrt": {1, 1}, "floor": {1, 1}}

// typeset has the signs that come with a formula copied from slides.
var typeset = strings.NewReplacer("×", "*", "·", "*", "⋅", "*", "÷", "/", "−", "-", "–", "-", "**", "^", "²", "^2", "√(", "sqrt(", "√2", "sqrt(2)", "√3", "sqrt(3)")

// Tidy returns a formula in plain signs and lower case, with single spaces.
func Tidy(text string) string {
	return strings.Join(strings.Fields(typeset.Replace(strings.ToLower(text))), " ")
}

// Parse reads a formula in some variables.
func Parse(text string, variables ...string) (*Formula, error) {
	if farTooLong(text) || len(Tidy(text)) > MaxLength {
		return nil, fmt.Errorf("the formula is longer than the limit of %d characters", MaxLength)
	}
	p := &parser{text: Tidy(text), variables: variables}
	f := p.sum()
	if p.peek() != 0 {
		p.expected("an operator such as + or *")
	}
	return f, p.err
}

// farTooLong spares tidying, which copies the text and at best leaves a third of its words' bytes.
func farTooLong(text string) bool {
	length := 0
	for word := range strings.FieldsSeq(text) {
		if length += len(word); length > 3*MaxLength {
			return true
		}
	}
	return false
}

// parser keeps its first error, and from then on is at the end of the text.
type parser struct {
	text      string
	at, depth int
	variables []string
	err       error
}

func (p *parser) fail(format string, args ...any) {
	if p.err == nil {
		p.err, p.at = fmt.Errorf(format, args...), len(p.text)
	}
}

func (p *parser) expected(what string) {
	if p.peek() == 0 {
		p.fail("the formula ends where it needs %s", what)
		return
	}
	found, _ := utf8.DecodeRuneInString(p.text[p.at:])
	p.fail("character %d of the formula is %q, where it needs %s", utf8.RuneCountInString(p.text[:p.at])+1, found, what)
}

// peek returns the next byte that is not a space, or 0 at the end.
func (p *parser) peek() byte {
	if p.at < len(p.text) && p.text[p.at] == ' ' {
		p.at++
	}
	if p.at == len(p.text) {
		return 0
	}
	return max(p.text[p.at], 1)
}

// take consumes one of some signs, if it comes next.
func (p *parser) take(signs string) (sign string, ok bool) {
	if strings.IndexByte(signs, p.peek()) < 0 {
		return "", false
	}
	p.at++
	return p.text[p.at-1 : p.at], true
}

func (p *parser) run(of string) string {
	p.peek()
	start := p.at
	p.at = len(p.text) - len(strings.TrimLeft(p.text[start:], of))
	return p.text[start:p.at]
}

// chain reads operands with signs between them, which bind from the left.
func (p *parser) chain(signs string, operand func() *Formula) *Formula {
	f := operand()
	for sign, ok := p.take(signs); ok; sign, ok = p.take(signs) {
		f = &Formula{operation: sign, operands: []*Formula{f, operand()}}
	}
	return f
}

func (p *parser) sum() *Formula {
	return p.chain("+-", func() *Formula { return p.chain("*/%", p.signed) })
}

func (p *parser) signed() *Formula {
	defer func() { p.depth-- }()
	if p.depth++; p.depth > MaxDepth {
		p.fail("the formula nests deeper than the limit of %d", MaxDepth)
		return nil
	}
	if sign, ok := p.take("+-"); ok {
		return &Formula{operation: sign, operands: []*Formula{{}, p.signed()}}
	}
	f := p.term()
	if _, ok := p.take("^"); ok {
		power, err := strconv.Atoi(p.run("0123456789."))
		if err != nil || power > maxPower {
			p.fail("a power must be a whole number from 0 to %d; for a half, use sqrt", maxPower)
		}
		f = &Formula{operation: "^", value: float64(power), operands: []*Formula{f}}
	}
	return f
}

func (p *parser) term() *Formula {
	if _, ok := p.take("("); ok {
		f := p.sum()
		if _, ok := p.take(")"); !ok {
			p.expected(`")"`)
		}
		return f
	}
	if digits := p.run("0123456789."); digits != "" {
		value, err := strconv.ParseFloat(digits, 64)
		if err != nil {
			p.fail("%q is not a number", digits)
		}
		return &Formula{value: value}
	}
	name := p.run("abcdefghijklmnopqrstuvwxyz_")
	if i := slices.Index(p.variables, name); i >= 0 {
		return &Formula{operation: "$", value: float64(i)}
	}
	if name == "" {
		p.expected("a number, a name or a bracket")
		return nil
	}
	return p.call(name)
}

func (p *parser) call(name string) *Formula {
	f := &Formula{operation: name}
	count, known := arguments[name]
	if !known {
		p.fail("%q is not known; a formula can use %s, and min, max, abs, sqrt and floor", name, strings.Join(p.variables, ", "))
	} else if _, ok := p.take("("); !ok {
		p.expected(`"(" after ` + name)
	}
	for more := p.err == nil; more; _, more = p.take(",") {
		f.operands = append(f.operands, p.sum())
	}
	switch _, closed := p.take(")"); {
	case !closed:
		p.expected(`"," or ")"`)
	case count[1] == 1 && len(f.operands) > 1:
		p.fail("%s takes one argument", name)
	case len(f.operands) < count[0] || len(f.operands) > count[1]:
		p.fail("%s takes %d to %d arguments", name, count[0], count[1])
	}
	return f
}

// Of returns the formula's value, given its variables'. It may be infinite, or not a number.
func (f *Formula) Of(variables []float64) float64 {
	switch f.operation {
	case "":
		return f.value
	case "$":
		return variables[int(f.value)]
	}
	a := f.operands[0].Of(variables)
	switch f.operation {
	case "abs":
		return math.Abs(a)
	case "sqrt":
		return math.Sqrt(a)
	case "floor":
		return math.Floor(a)
	case "^":
		product := 1.0
		for range int(f.value) {
			product *= a
		}
		return product
	}
	for _, operand := range f.operands[1:] {
		a = combine(f.operation, a, operand.Of(variables))
	}
	return a
}

func combine(operation string, a, b float64) float64 {
	switch operation {
	case "+":
		return a + b
	case "-":
		return a - b
	case "*":
		return float64(a * b) // the conversion forbids a fused multiply-add
	case "/":
		return a / b
	case "%":
		return math.Mod(a, b)
	case "min":
		return min(a, b)
	}
	return max(a, b)
}
