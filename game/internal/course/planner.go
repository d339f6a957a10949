package course

// Planner keeps plans, so that one serves every round of a voyage and every ship that shares it. A plan
// depends on nothing but its voyage. The zero Planner is ready, and is for one goroutine.
type Planner struct {
	plans map[Voyage]*Plan
	hexes int // a measure of the memory that they take
	sea   sea
}

// Plan returns the plan for a voyage.
func (p *Planner) Plan(v *Voyage) *Plan {
	const mostHexes, leastHexes = 1 << 19, 1 << 8 // about 32 MB in all
	if plan := p.plans[*v]; plan != nil {
		return plan
	}
	if p.plans == nil || p.hexes > mostHexes {
		p.plans, p.hexes = map[Voyage]*Plan{}, 0
	}
	plan := &Plan{voyage: *v, sea: &p.sea}
	if p.hexes += leastHexes; v.Area != nil || !v.Near.Direct {
		plan.field = newField(&plan.voyage)
		p.hexes += len(plan.field.cells)
	}
	p.plans[*v] = plan
	return plan
}
