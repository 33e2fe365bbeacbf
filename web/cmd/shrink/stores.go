package main

// foldStackStores moves what is added to the stack's address into the offset of the store that
// uses it, where one instruction or one load gives the value.
func foldStackStores(code []instruction) (out []instruction) {
	for ; len(code) > 0; code = code[1:] {
		if startsWith(code, opLocalGet, opI32Const, opI32Add) && code[0].value == localStack && code[1].value >= 0 && (code[3].op == opLocalGet || code[3].op == opI64Const) {
			end := 4
			for code[end].op == opWrap || code[end].op == opExtend || code[end].op >= opI32Load && code[end].op <= opI64Load32 {
				end++
			}
			if store := &code[end]; store.op > opI64Load32 && store.op <= opI64Store32 && store.raw[1] == 0 {
				store.raw = appendUnsigned([]byte{store.raw[0]}, code[1].value)
				out, code = append(out, code[0]), code[3:]
			}
		}
		out = append(out, code[0])
	}
	return out
}
