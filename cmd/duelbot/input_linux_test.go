package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// filled repeats a piece between a head and a tail, up to so many bytes.
func filled(size int, head, piece, tail string) string {
	return head + strings.Repeat(piece, (size-len(head)-len(tail))/len(piece)) + tail
}

func numbered(count int, format string) string {
	var all strings.Builder
	for i := range count {
		fmt.Fprintf(&all, format, i)
	}
	return all.String()
}

// worstFile is read by a command, which takes its path last. It is to be refused if there are words for that.
type worstFile struct{ name, command, text, refusal string }

func worstRosters() []worstFile {
	const check = "roster check"
	return []worstFile{
		{"plain", check, "name\nOrc", ""},
		{"commas", check, filled(maxInput, "", ",", ""), "no column is headed"},
		{"one row", check, filled(maxInput, "name\nOrc", ",", ""), "512 KiB"},
		{"quoted breaks", check, filled(maxInput, "name\nOrc", strings.Repeat(",", 1000)+"\"\n\"", ""), "512 KiB"},
		{"longest rows", check, "name\n" + numbered(15, "Orc %d"+strings.Repeat(",", 524_000)+"\n"), ""},
		{"widest", check, "name" + strings.Repeat(",x", 499) + "\n" + numbered(5000, "%d"+strings.Repeat(",ab", 499)+"\n"), ""},
		{"widest, then longest", check, "name" + strings.Repeat(",x", 499) + "\n" + numbered(4998, "%d"+strings.Repeat(",a", 499)+"\n") + numbered(2, "Orc %d"+strings.Repeat(",", 524_000)+"\n") + strings.Repeat(",", 524_000), ""},
		{"padded", check, "name\n" + numbered(5000, "%d"+strings.Repeat(",", 1600)+"\n"), ""},
		{"most rows", check, "name,x,skill,portrait,faces,vital\nOrc\n" + strings.Repeat(",x\n", 49_998), ""},
		{"ligatures", check, "name,hp\n" + numbered(15, "%d,"+strings.Repeat("ﷺ", 174_000)+"\n"), "whole number"},
	}
}

func worstRecords() []worstFile {
	const two = `{"rules":"pressure","fighters":[{},{}],`
	name := strings.Repeat("𝔸", 78)
	twelve := `{"rules":"pressure","options":{"max_rounds":500},"fighters":[` +
		strings.TrimSuffix(numbered(12, `{"name":"`+name+`%d","health":999,"reflexes":0},`), ",") + `],`
	force := `{"gm":"force","seats":[0,1,2,3,4,5,6,7,8,9,10,11]},`
	round := numbered(11, `{"by":%d,"move":"defend","target":11},`) + `{"by":11,"move":"defend","target":0},`
	rounds := strings.Repeat(round, 499)
	dice := `"dice":[` + strings.Repeat("1,", 999_999) + `1]}`
	return []worstFile{
		{"fighters", "replay", filled(maxInput, `{"rules":"pressure","fighters":[`, "{},", "{}]}"), "the limit is"},
		{"dice", "replay", filled(maxInput, two+`"dice":[`, "1,", "1]}"), "the limit is"},
		{"one key many times", "replay", filled(maxInput, two, `"moves":[],`, `"moves":[]}`), ""},
		{"moves", "replay", filled(maxInput, two+`"moves":[`, "0,", "0]}"), "the limit is"},
		{"nesting", "replay", filled(maxInput, two+`"x":`, "[", ""), "depth"},
		{"seats", "replay", filled(maxInput, two+`"moves":[`, filled(64_000, `{"gm":"force","seats":[`, "0,", "0]},"), `{"gm":"say"}]}`), ""},
		{"stakes", "replay", filled(maxInput, two+`"stakes":"`, "a ", `"}`), ""},
		{"every limit", "replay", twelve + `"moves":[` + strings.Repeat(force, 4999) + rounds + `{"gm":"say"}],` + dice, ""},
	}
}

func worstYAML() []worstFile {
	aliases := "a0: &a0 [x]\n"
	for i := range 30 {
		aliases += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d, *a%[2]d]\n", i+1, i)
	}
	return []worstFile{
		{"theme's list", "theme check", filled(128<<10, "name: x\nschools: [", "a,", "a]"), ""},
		{"theme's aliases", "theme check", aliases, "cannot begin with &"},
		{"theme's nesting", "theme check", "schools: " + strings.Repeat("[", 65_000) + strings.Repeat("]", 65_000), "inside these brackets"},
		{"long settings", "export --config", filled(maxInput, "x: [", "a,", "a]"), "64 KiB"},
		{"settings' aliases", "export --config", aliases, "over the limit"},
	}
}

var highWaterMark = regexp.MustCompile(`VmHWM:\s*(\d+) kB`)

// peakMB runs a command, and returns the most memory that it had. That is read while it runs, since the
// figure that Linux gives at its end also counts the memory of this process.
func peakMB(command *exec.Cmd) (peak float64, err error) {
	if err := command.Start(); err != nil {
		return 0, err
	}
	for {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", command.Process.Pid))
		found := highWaterMark.FindSubmatch(status)
		if found == nil {
			return peak, command.Wait()
		}
		kilobytes, _ := strconv.Atoi(string(found[1]))
		peak = float64(kilobytes) * 1024 / 1e6
		time.Sleep(time.Millisecond)
	}
}

// BenchmarkWorstFiles reports the peak memory of duelbot as it reads each. The target is 200 MB.
func BenchmarkWorstFiles(b *testing.B) {
	for _, worst := range slices.Concat(worstRosters(), worstWorkbooks(), worstRecords(), worstYAML()) {
		b.Run(worst.name, func(b *testing.B) {
			path := filepath.Join(b.TempDir(), "file")
			must(b, os.WriteFile(path, []byte(worst.text), 0o600))
			most := 0.0
			for b.Loop() {
				var complaint strings.Builder
				command := exec.Command("duelbot", append(strings.Fields(worst.command), path)...)
				command.Stderr = &complaint
				peak, err := peakMB(command)
				if (err == nil) != (worst.refusal == "") || !strings.Contains(complaint.String(), worst.refusal) {
					b.Fatalf("%v: %.200s", err, &complaint)
				}
				most = max(most, peak)
			}
			b.ReportMetric(most, "peak-MB")
		})
	}
}
