package maps

import "io"

// LoadCampaign returns the built-in campaign with an id, or else reads the file at that path, as [Load] does.
func LoadCampaign(idOrPath string) (*Campaign, error) {
	if builtInCampaigns.has(idOrPath) {
		return builtInCampaigns.get(idOrPath), nil
	}
	source, err := sourceAt("campaign", idOrPath, CampaignIDs())
	if err != nil {
		return nil, err
	}
	return buildCampaign(idOrPath, source, originOf(idOrPath))
}

// ReadCampaign checks a campaign file. Its mistakes are returned as [Problems] in the file called name,
// beside which are any scenario files of its missions.
func ReadCampaign(name string, file io.Reader) (*Campaign, error) {
	source, err := ReadSource(name, file)
	if err != nil {
		return nil, err
	}
	return buildCampaign(name, source, originOf(name))
}

// RereadCampaign rebuilds a campaign from its Source and Figures, as [Reread] does a scenario.
func RereadCampaign(source, figures string) (*Campaign, error) {
	return RereadCampaignWith(source, figures, nil)
}

// RereadCampaignWith is [RereadCampaign] for one that may have Files.
func RereadCampaignWith(source, figures string, files map[string]string) (*Campaign, error) {
	c, err := catalogueFor(source, figures)
	if err != nil {
		return nil, err
	}
	return buildCampaign("its campaign", source, c.kept(files))
}
