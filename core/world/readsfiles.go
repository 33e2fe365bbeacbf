package world

// ReadsFiles says whether the worlds have their [Files]. It is a constant so that, where it is
// false, the linker leaves the readers out.
const ReadsFiles = true
