package solve

// Round is the solution of one round of pressure.
type Round struct {
	Value float64
	// Final scores the final actions, and Chosen those of step 1, with the reads folded in.
	Final, Chosen Matrix
	// Opening is each fighter's mix for step 1.
	Opening [2]Mix
	// Answer is each fighter's mix when both have read. The rolls are public and
	// both may change, so step 1 no longer matters.
	Answer [2]Mix

	reads readChances
}

// readChances is how likely it is that neither, only one, or both make a read.
type readChances struct {
	neither, first, second, both float64
}

func (r *Round) solve(final Matrix, read [2]float64) {
	r.Final = final
	r.reads = readChances{
		neither: (1 - read[0]) * (1 - read[1]), first: read[0] * (1 - read[1]),
		second: (1 - read[0]) * read[1], both: read[0] * read[1],
	}
	bothRead := 0.0
	if r.reads.both > 0 {
		bothRead, r.Answer = final.solve()
	}
	var best [actions]float64
	for b := range best {
		best[b] = final[final.BestAnswer(b)][b]
	}
	for a := range final {
		worst := final[a][final.worstAnswer(a)]
		for b, score := range &final[a] {
			r.Chosen[a][b] = r.reads.neither*score + r.reads.first*best[b] + r.reads.second*worst + r.reads.both*bothRead
		}
	}
	r.Value, r.Opening = r.Chosen.solve()
}

// finalActions returns how likely each pair of final actions is.
func (r *Round) finalActions() (chances Matrix) {
	for a := range actions {
		chances[a][r.Final.worstAnswer(a)] += r.reads.second * r.Opening[0][a]
		chances[r.Final.BestAnswer(a)][a] += r.reads.first * r.Opening[1][a]
		for b := range actions {
			chances[a][b] += r.reads.neither*r.Opening[0][a]*r.Opening[1][b] + r.reads.both*r.Answer[0][a]*r.Answer[1][b]
		}
	}
	return chances
}
