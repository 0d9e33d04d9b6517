export { ApprovalClient, withApproval, type ApprovalOptions, type TransactionDraft } from './approvals.js';
export { CARClient } from './car.js';
export { CARError, type CAROptions } from './connection.js';
export { parseJSON, stringifyJSON } from './json.js';
export { PulseClient, type PulseOptions } from './pulse.js';
export type * from './pulse-shapes.js';
export type * from './shapes.js';
