import type { Outputs } from '../../desk/ui/api';

// What the server tells the screen. It is all that the screen knows of any destination.

export type ConnectionView = Outputs['connections']['list'][number];
export type MethodView = ConnectionView['methods'][number];
export type FieldView = MethodView['fields'][number];
export type StateView = Outputs['destinations']['list']['states'][number];
