package main

import "voidwake/maps"

type schemaCommand struct{}

func (schemaCommand) Run() error { return printJSON(maps.FormatSchema()) }
