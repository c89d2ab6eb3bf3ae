const { ArrayField, ObjectField, StringField } = foundry.data.fields;

/** Lists are replaced whole by an update, where objects would be merged. */
export const records = () => new ArrayField(new ObjectField());

export const strings = () => new ArrayField(new StringField({ required: true }));
