export { ApprovalClient, withApproval, type ApprovalOptions, type TransactionDraft } from './approvals.js';
export { CARClient } from './car.js';
export { CARError, type CAROptions } from './connection.js';
export type * from './shapes.js';
