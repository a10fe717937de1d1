package standin

// BeginOutage has the gateway do as Discord's does in an outage: it acks heartbeats, but answers no handshake yet.
func (s *Server) BeginOutage() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.outage = true
}

// EndOutage answers the handshakes that have waited.
func (s *Server) EndOutage() {
	s.mu.Lock()
	held := s.heldHandshakes
	s.outage, s.heldHandshakes = false, nil
	s.mu.Unlock()
	for _, answer := range held {
		answer()
	}
}

// holdDuringOutage keeps the answer to a handshake for the outage's end. It reports whether there is an outage.
func (s *Server) holdDuringOutage(answer func()) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.outage {
		s.heldHandshakes = append(s.heldHandshakes, answer)
	}
	return s.outage
}

// WithholdAcks has the gateway ack no more heartbeats. Events still come.
func (s *Server) WithholdAcks() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.withholdsAcks = true
}
