/** A group in one of Clonk's scenarios that holds a further map. It captures the section's own name. */
export const SECTION_NAME = /^Sect(.*)\.(?:c4|oc)g$/i;
