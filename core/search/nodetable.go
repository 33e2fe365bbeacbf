package search

const pageNodes = 256

// NodeTable has a number for each node, at first -1. It takes memory only where one has been
// set, whatever the size of the map. The zero value is ready to use.
type NodeTable struct {
	pages []*[pageNodes]int32 // each number plus 1
}

// Get returns a node's number.
func (t *NodeTable) Get(node int) int32 {
	page := uint(node) / pageNodes
	if page >= uint(len(t.pages)) || t.pages[page] == nil {
		return -1
	}
	return t.pages[page][uint(node)%pageNodes] - 1
}

// Set changes it.
func (t *NodeTable) Set(node int, number int32) {
	page := uint(node) / pageNodes
	for uint(len(t.pages)) <= page {
		t.pages = append(t.pages, nil)
	}
	if t.pages[page] == nil {
		t.pages[page] = new([pageNodes]int32)
	}
	t.pages[page][uint(node)%pageNodes] = number + 1
}
