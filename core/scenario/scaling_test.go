//go:build unix

package scenario_test

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"math"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"
	"testing"
	"time"

	"switchback/core/lab"
	"switchback/core/mapfile"
	"switchback/core/scenario"
)

func repeated(count int, item func(i int) string) string {
	var text strings.Builder
	for i := range count {
		text.WriteString(item(i))
	}
	return text.String()
}

// rows fills a map 512 wide, and 200 high at the usual size, with some cells in turn.
func rows(scale int, cells ...string) string {
	return repeated(512*200*scale, func(i int) string {
		if cell := cells[(i*7+i/512*3)%len(cells)]; i%512 < 511 {
			return cell
		}
		return cells[0] + "\n"
	})
}

func gridFile(scale int, cells ...string) string {
	return fmt.Sprintf("type octile\nheight %d\nwidth 512\nmap\n", 200*scale) + rows(scale, cells...)
}

func pngFile(scale int, grey func(x, y int) uint8) string {
	picture, file := image.NewGray(image.Rect(0, 0, 512, 200*scale)), new(bytes.Buffer)
	for i := range picture.Pix {
		picture.Pix[i] = grey(i%512, i/512)
	}
	_ = png.Encode(file, picture)
	return file.String()
}

func onOval(i, count int, size float64, format string) string {
	sin, cos := math.Sincos(2 * math.Pi * float64(i%count) / float64(count))
	return fmt.Sprintf(format, size*cos, size*sin/2)
}

func reading[T any](read func([]byte) (T, error), file func(scale int) string) func(int) func() error {
	return func(scale int) func() error {
		data := []byte(file(scale))
		return func() error { _, err := read(data); return err }
	}
}

func mapFile(file func(scale int) string) func(int) func() error {
	return reading(scenario.ReadInBestWorld, file)
}

// opening parses a link and builds its map, with its edits.
func opening(link func(scale int) string) func(int) func() error {
	return reading(func(text []byte) (scenario.World, error) {
		s, err := scenario.Parse(string(text))
		if err != nil {
			return scenario.World{}, err
		}
		_, world, err := new(scenario.Runner).Open(context.Background(), s)
		return world, err
	}, link)
}

// edits scales the map's area and the cells painted alike, with strokes that cross the map.
func edits(fields, stroke string) func(int) func() error {
	return opening(func(scale int) string {
		side := int(256 * math.Sqrt(float64(scale)))
		return fmt.Sprintf("%s&size=%d&edits=", fields, side) + repeated(side/2, func(i int) string {
			return fmt.Sprintf(stroke, side-3-i, side-3) + ";"
		}) + "erase:0:0,0"
	})
}

func packedLink(scale int) string {
	data, _ := scenario.PackFor(scenario.Terrain, []byte(gridFile(scale, ".", ".", "@", ".", "T")))
	return "https://example.org/#v=1&world=grid&data=" + data
}

var scalingJobs = []struct {
	name string
	make func(scale int) func() error
}{
	{"grid", mapFile(func(scale int) string { return gridFile(scale, ".", ".", "@") })},
	{"grid-CR", mapFile(func(scale int) string { return strings.ReplaceAll(gridFile(scale, ".", ".", "@"), "\n", "\r") })},
	{"grid-gzip", mapFile(func(scale int) string {
		var file strings.Builder
		content, finish, _ := mapfile.Compress(&file, "a.gz")
		_, _ = content.Write([]byte(gridFile(scale, ".", ".", "@")))
		_ = finish()
		return file.String()
	})},
	{"guards", mapFile(func(scale int) string { return gridFile(scale, "0", "3", "@") })},
	{"costs", mapFile(func(scale int) string { return rows(scale, "1,", "2.5,", "@,") })},
	{"heights", mapFile(func(scale int) string { return pngFile(scale, func(x, _ int) uint8 { return uint8(x / 2) }) })},
	{"plan", mapFile(func(scale int) string {
		return pngFile(scale, func(x, y int) uint8 { return uint8(x / 8 & (y / 8) & 1 * 255) })
	})},
	{"PGM", mapFile(func(scale int) string {
		return fmt.Sprintf("P2 512 %d 255\n", 200*scale) + rows(scale, "254 ", "0 ", "205 ")
	})},
	{"voxels", mapFile(func(scale int) string {
		return fmt.Sprintf("voxel 256 256 %d\n", 64*scale) + repeated(50000*scale, func(i int) string { return fmt.Sprintln(i*7%256, i*13/256%256, i*64/50000) })
	})},
	{"centre-line", mapFile(func(scale int) string {
		return "x,y\n" + repeated(1000*scale, func(i int) string { return onOval(i, 1000*scale, 900, "%.3f,%.3f\n") })
	})},
	{"GeoJSON", mapFile(func(scale int) string {
		count := 1000 * scale
		return `{"type": "MultiLineString", "coordinates": [` + repeated(count, func(i int) string {
			i = i * 7 % count
			return "[" + onOval(i, count, 0.01, "[%.8f, %.8f]") + "," + onOval(i+1, count, 0.01, "[%.8f, %.8f]") + "],"
		}) + "[]]}"
	})},
	{"scenarios", reading(mapfile.ReadQueries, func(scale int) string {
		return "version 1\n" + strings.Repeat("3\ta.map\t512\t512\t1\t2\t3\t4\t12.65685425\n", 2000*scale)
	})},
	{"voxel-scenarios", reading(mapfile.ReadQueries, func(scale int) string {
		return "version 1\na.3dmap\n" + strings.Repeat("1 2 3 4 5 6 12.65685425 1.007\n", 10000*scale)
	})},
	{"terrain-table", reading(mapfile.ReadTable, func(scale int) string { return strings.Repeat("# a note\n", 100*scale) + ".\t1\t1\n" })},
	{"YAML", reading(mapfile.ReadROSMap, func(scale int) string {
		return "image: a\noccupied_thresh: 1\nfree_thresh: 0\n" + repeated(100*scale, func(i int) string { return fmt.Sprintf("k%d: 1\n", i) })
	})},
	{"trials", reading(lab.ReadCSV, func(scale int) string {
		e, _ := lab.New("guards")
		trials := make([]lab.Trial, 1000*scale)
		for i := range trials {
			trials[i] = lab.Trial{Experiment: "guards", Job: i, World: "guards", Map: "m", Algorithm: "jpsw", Found: true, Cost: 12.5}
		}
		return string(e.CSV(trials))
	})},
	{"lab-files", func(scale int) func() error {
		names := strings.Fields(repeated(100*scale, func(i int) string { return fmt.Sprintf("m%d.map m%[1]d.map.scen ", i) }))
		return func() error {
			e, _ := lab.New("suite")
			err := e.AddFiles(names, func(string) mapfile.Format { return mapfile.Unknown })
			e.Files()
			return err
		}
	}},
	{"link-with-map", opening(packedLink)},
	{"mangled-link", reading(func(text []byte) (scenario.Scenario, error) { return scenario.Parse(string(text)) }, func(scale int) string {
		return "<https://example.org/%23v%3D1&amp;edits%3D" + strings.Repeat("wall:1:10,10:\n> 20,20;", 1000*scale) + "wall:0:1,1>,"
	})},
	{"grid-edits", edits("preset=empty", "wall:0:%d,2:2,%d")},
	{"terrain-edits", edits("preset=hills", "raise@1:0:%d,2:2,%d")},
	{"guards-edits", edits("world=guards&preset=empty&guards=64&range=8", "cost@3:0:%d,2:2,%d")},
	{"voxel-edits", opening(func(scale int) string {
		return "world=voxel&preset=plant&size=64&edits=" + repeated(100*scale, func(i int) string { return fmt.Sprintf("erase:2:%d,0,9:9,60,50;", i%64) }) + "erase:0:0,0,0"
	})},
}

// processorTime is less at the mercy of a busy machine than the clock is.
func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkScaling reports each job's best time, and the memory that it allocates, at ten
// times its usual size over those at its usual size. About 10 is linear.
func BenchmarkScaling(b *testing.B) {
	defer debug.SetGCPercent(debug.SetGCPercent(-1)) // or only the larger job would pay for collections
	for _, job := range scalingJobs {
		b.Run(job.name, func(b *testing.B) {
			runs := [2]func() error{job.make(1), job.make(10)}
			best, allocated := [2]time.Duration{time.Hour, time.Hour}, [2]uint64{}
			for b.Loop() {
				for i, run := range runs {
					var before, after runtime.MemStats
					runtime.GC()
					runtime.ReadMemStats(&before)
					started := processorTime()
					if err := run(); err != nil {
						b.Fatal(err)
					}
					best[i] = min(best[i], processorTime()-started)
					runtime.ReadMemStats(&after)
					allocated[i] = after.TotalAlloc - before.TotalAlloc
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(best[0].Seconds()*1000, "usual-ms")
			b.ReportMetric(float64(best[1])/float64(best[0]), "x-time")
			b.ReportMetric(float64(allocated[1])/float64(allocated[0]), "x-memory")
		})
	}
}
