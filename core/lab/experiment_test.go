package lab

import (
	"strings"
	"testing"
)

func TestPresetsAreSoundAndNeedNoFiles(t *testing.T) {
	for _, name := range Names() {
		for _, preset := range []string{"quick", "full"} {
			e := mustParse(t, "index.html#lab="+name+"&preset="+preset)
			for _, setting := range e.Settings() {
				if changed := e; changed.Set(setting.Key, e.Get(setting.Key)) != nil || changed != e {
					t.Errorf("%s %s refuses its own %s", name, preset, setting.Key)
				}
			}
			if link := "v=1&lab=" + name + "&preset=" + preset + "&seed=1"; e.Link() != link || !IsLink(link) || e.Files() != nil || len(e.Jobs()) == 0 {
				t.Errorf("%s needs %v for %d jobs", e.Link(), e.Files(), len(e.Jobs()))
			}
		}
	}
	if IsLink("v=1&world=grid&name=lab=x") {
		t.Error("a scenario passes for an experiment")
	}
}

func TestSettingsOutlastAChangeOfPreset(t *testing.T) {
	e := mustParse(t, "lab=timestar&count=20&sizes=16,%2032&preset=full")
	if want := "v=1&lab=timestar&preset=full&seed=1&sizes=16,32&count=20"; e.Link() != want {
		t.Errorf("got %s, want %s", e.Link(), want)
	}
	if err := e.Set("preset", "quick"); err != nil || e != mustParse(t, "lab=timestar&sizes=16,32") {
		t.Error(e.Link(), err)
	}
}

func TestFaultsInLinksAreNamed(t *testing.T) {
	for link, want := range map[string]string{
		"v=2&lab=suite":                  "newer version",
		"world=grid":                     "holds no experiment",
		"lab=maze":                       "the Lab has suite",
		"lab=race&sizes=16":              "sizes: race has no such setting",
		"lab=timestar&sizes=8":           "from 16 to",
		"lab=timestar&sizes=16,16":       "given twice",
		"lab=timestar&count=2&count=3":   "given twice",
		"lab=timestar&count=":            "no value",
		"lab=timestar&count=%zz":         "hexadecimal",
		"lab=guards&excess=NaN":          "per cent",
		"lab=suite&alg=astar:fast":       `no option "fast" in the grid world`,
		"lab=timestar&alg=astar:fast":    `no option "fast" in the terrain world`,
		"lab=suite&alg=astar:weight=abc": `astar's weight: "abc"`,
		"lab=suite&alg=astar:walk=7":     `astar's walk: "7"`,
		"lab=suite&alg=best":             "not an algorithm",
		"lab=suite&maps=atlantis":        "not a published map",
		"lab=suite&maps=caves:size=0":    "out of range",
		"lab=suite&maps=maps/../x.map":   "under maps/",
		"lab=suite&maps=maps/x.map@12":   "hexadecimal",
	} {
		if _, err := Parse(link); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", link, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("v=1&lab=timestar&preset=full&sizes=16,32&count=20")
	f.Add("<#v%3D1%26lab=suite&alg=astar:h=max(dx,dy),jps&maps=maze:size=32,file:a.pgm,yaml:file:a.txt,queries:file:q,den520d>")
	f.Fuzz(func(t *testing.T, link string) {
		if e, err := Parse(link); err == nil {
			if e.Files(); !IsLink(link) || mustParse(t, e.Link()) != e {
				t.Fatalf("%q is written as %q, which reads differently", link, e.Link())
			}
		}
	})
}

func TestShardsAreOfEvenEffort(t *testing.T) {
	e := mustParse(t, "lab=timestar&preset=full")
	efforts, total := e.Jobs(), 0.0
	for _, effort := range efforts {
		total += effort
	}
	for part := 1; part <= 8; part++ { // as many as there are sizes, which dealing in turn would get wrong
		share := 0.0
		for _, job := range e.Shard(part, 8) {
			share += 8 * efforts[job] / total
		}
		if share < 0.9 || share > 1.1 {
			t.Errorf("shard %d has %v of its share", part, share)
		}
	}
}
