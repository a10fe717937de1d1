package pressure

import (
	"slices"

	"duelbot/rules"
	"duelbot/rules/pressure"
)

// The events below are the narrator's own. They stand in for a pressure.Revealed.
type (
	// clusterHeading opens a cluster, with its fighters and everyone's actions.
	clusterHeading struct {
		seats rules.Seats
		acts  []pressure.Act
		// first is set if nothing else of the round has been told.
		first bool
	}
	// othersHeading names those who acted, and were in no cluster.
	othersHeading clusterHeading
	// cutShort is an attacker who fell before their turn to strike.
	cutShort struct {
		seat   rules.Seat
		action pressure.Action
	}
)

func (clusterHeading) Kind() rules.EventKind { return "cluster_heading" }

func (othersHeading) Kind() rules.EventKind { return "others_heading" }

func (cutShort) Kind() rules.EventKind { return "cut_short" }

// cluster is the attacks around one fighter, and what follows from them. A group's round is told cluster by cluster.
type cluster struct {
	seats rules.Seats
	// centre holds the fighters who are in every one of the attacks.
	centre rules.Seats
	events []rules.Event
}

// clusterSorter sorts the events of a round into clusters. What happens to any one
// fighter keeps its order, so that their numbers follow on from line to line.
type clusterSorter struct {
	acts     []pressure.Act
	clusters []*cluster
	// waiting holds the events of fighters who are in no cluster yet.
	waiting []rules.Event
	// struck holds those who have made their attack.
	struck rules.Seats
}

// sortIntoClusters retells a round from its reveal on, one cluster after another.
func sortIntoClusters(round []rules.Event) []rules.Event {
	reveal := slices.IndexFunc(round, func(event rules.Event) bool {
		e, is := event.(pressure.Revealed)
		return is && seatsThatActed(e.Acts) != 0
	})
	if reveal < 0 {
		return round
	}
	m := clusterSorter{acts: round[reveal].(pressure.Revealed).Acts}
	rest := round[reveal+1:]
	for len(rest) > 0 && seatsIn(rest[0]) != 0 {
		if m.worthTelling(rest[0]) {
			m.add(rest[0])
		}
		rest = rest[1:]
	}
	return slices.Concat(round[:reveal], m.told(), rest)
}

func seatsThatActed(acts []pressure.Act) rules.Seats {
	var seats rules.Seats
	for seat, act := range acts {
		if act.Action != pressure.NoAction {
			seats = seats.With(rules.Seat(seat))
		}
	}
	return seats
}

func isAttack(action pressure.Action) bool {
	return action == pressure.Light || action == pressure.Heavy
}

// worthTelling leaves out whom a boss faces, unless it strikes them.
func (m *clusterSorter) worthTelling(event rules.Event) bool {
	faced, is := event.(pressure.Faced)
	return !is || isAttack(m.acts[faced.Seat].Action)
}

func (m *clusterSorter) add(event rules.Event) {
	seats := seatsIn(event)
	last := m.lastWith(seats)
	switch {
	case seats.Len() > 1:
		m.addBlow(event, seats, last)
	case last != nil:
		last.events = append(last.events, event)
	default:
		m.waiting = append(m.waiting, event)
	}
}

// lastWith returns the last cluster that has any of the seats, or nil.
func (m *clusterSorter) lastWith(seats rules.Seats) *cluster {
	for _, e := range slices.Backward(m.clusters) {
		if e.seats&seats != 0 {
			return e
		}
	}
	return nil
}

// addBlow adds an event between two fighters to the last cluster of either, or else opens a new one.
func (m *clusterSorter) addBlow(event rules.Event, pair rules.Seats, e *cluster) {
	if e == nil || e.centre&pair == 0 {
		e = &cluster{centre: pair}
		m.clusters = append(m.clusters, e)
	}
	e.seats |= pair
	e.centre &= pair

	var stillWaiting []rules.Event
	for _, earlier := range m.waiting {
		if seatsIn(earlier)&pair != 0 {
			e.events = append(e.events, earlier)
		} else {
			stillWaiting = append(stillWaiting, earlier)
		}
	}
	m.waiting = stillWaiting
	e.events = append(e.events, event)

	m.struck |= attackers(event)
	if hit, is := event.(pressure.Hit); is && (hit.Beaten || hit.Condition == pressure.Fallen) {
		action := m.acts[hit.On].Action
		if isAttack(action) && !m.struck.Has(hit.On) {
			e.events = append(e.events, cutShort{hit.On, action})
		}
	}
}

func (m *clusterSorter) told() []rules.Event {
	var events []rules.Event
	apart := seatsThatActed(m.acts)
	for _, e := range m.clusters {
		events = append(events, clusterHeading{seats: e.seats, acts: m.acts, first: events == nil})
		events = append(events, e.events...)
		apart &^= e.seats
	}
	if apart != 0 {
		events = append(events, othersHeading{seats: apart, acts: m.acts, first: events == nil})
	}
	return append(events, m.waiting...)
}

// seatsIn returns the one or two fighters whom an event of a round's play is about, and nobody for any other event.
func seatsIn(event rules.Event) rules.Seats {
	switch e := event.(type) {
	case pressure.SteppedIn:
		return rules.SeatsOf(e.By, e.On)
	case pressure.Missed:
		return rules.SeatsOf(e.By, e.On)
	case pressure.Blocked:
		return rules.SeatsOf(e.By, e.On)
	case pressure.Harried:
		return rules.SeatsOf(e.By, e.On)
	case pressure.Hit:
		return rules.SeatsOf(e.By, e.On)
	case pressure.Triggered:
		return rules.SeatsOf(e.By, e.On)
	case pressure.Clashed:
		return rules.SeatsOf(e.Seats[:]...)
	case pressure.Standoff:
		return rules.SeatsOf(e.Seats[:]...)
	case pressure.Faced:
		return rules.SeatsOf(e.Seat)
	case pressure.EvadeRolled:
		return rules.SeatsOf(e.Seat)
	case pressure.Pressed:
		return rules.SeatsOf(e.Seat)
	case pressure.Withdrew:
		return rules.SeatsOf(e.Seat)
	case pressure.Staggered:
		return rules.SeatsOf(e.Seat)
	case pressure.Harmed:
		return rules.SeatsOf(e.Seat)
	}
	return 0
}

// attackers returns those whose attack an event settles.
func attackers(event rules.Event) rules.Seats {
	switch e := event.(type) {
	case pressure.Missed:
		return rules.SeatsOf(e.By)
	case pressure.Blocked:
		return rules.SeatsOf(e.By)
	case pressure.Harried:
		return rules.SeatsOf(e.By)
	case pressure.Clashed:
		return rules.SeatsOf(e.Seats[:]...)
	case pressure.Hit:
		if e.Action == pressure.Counter {
			return rules.SeatsOf(e.On)
		}
		return rules.SeatsOf(e.By)
	}
	return 0
}
