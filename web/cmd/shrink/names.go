package main

import (
	"errors"
	"strings"
)

// callees says what is special about calling some of the runtime's functions, by their numbers.
type callees struct {
	// neverReturns ones only come back to say that the stack is unwinding.
	neverReturns map[int64]bool
	// afterRecover is where a function goes on once a panic has been recovered.
	afterRecover map[int64]bool
}

var finalCalls = strings.Fields(`fatal goPanicIndex goPanicIndexU goPanicSlice3Acap goPanicSlice3AcapU goPanicSlice3Alen
	goPanicSlice3AlenU goPanicSlice3B goPanicSlice3BU goPanicSlice3C goPanicSlice3CU goPanicSliceAcap goPanicSliceAcapU
	goPanicSliceAlen goPanicSliceAlenU goPanicSliceB goPanicSliceBU goPanicSliceConvert gopanic morestack morestack_noctxt
	panicdivide panicdottypeE panicdottypeI panicmakeslicecap panicmakeslicelen panicnildottype panicrangestate panicshift
	panicunsafeslicelen panicunsafeslicenilptr panicunsafestringlen panicunsafestringnilptr panicwrap sigpanic throw`)

// readCallees takes the content of the custom section "name".
func readCallees(section []byte) (callees, error) {
	const functionNames = 1
	numbers := map[string]int64{}
	for r := (reader{rest: section}); r.more(); {
		if kind, names := r.byte(), (reader{rest: r.sized()}); kind == functionNames {
			for names.unsigned(); names.more(); {
				number := names.unsigned()
				numbers[string(names.sized())] = number
			}
		}
	}
	deferReturn, ok := numbers["runtime.deferreturn"]
	if !ok {
		return callees{}, errors.New("the functions have no names: link without -s")
	}
	c := callees{neverReturns: map[int64]bool{}, afterRecover: map[int64]bool{deferReturn: true}}
	for _, name := range finalCalls {
		if number, ok := numbers["runtime."+name]; ok {
			c.neverReturns[number] = true
		}
	}
	return c, nil
}
