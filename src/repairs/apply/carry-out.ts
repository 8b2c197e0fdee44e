export { carryOut } from '../engine/carry-out';
