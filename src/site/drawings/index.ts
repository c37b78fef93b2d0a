import { registry } from '../block';
import { aliasesDrawing } from './aliases';
import { auditChainDrawing } from './audit-chain';
import { baselineDrawing } from './baseline';
import { caseNoteDrawing } from './case-note';
import { consoleDrawing } from './console';
import { dataFlowDrawing } from './data-flow';
import { dealDrawing } from './deal';
import { estateDrawing } from './estate';
import { estatesDrawing } from './estates';
import { exchangeDrawing } from './exchange';
import { explanationsDrawing } from './explanations';
import { fileNoteDrawing } from './file-note';
import { findingsDrawing } from './findings';
import { gatesDrawing } from './gates';
import { incidentDrawing } from './incident';
import { labelledLinesDrawing } from './labelled-lines';
import { ladderDrawing } from './ladder';
import { layersDrawing } from './layers';
import { libraryPicture } from './library-picture';
import { loopDrawing } from './loop';
import { markDrawing } from './mark';
import { modesDrawing } from './modes';
import { nestedResponsesDrawing } from './nested-responses';
import { openingHoursDrawing } from './opening-hours';
import { partiesDrawing } from './parties';
import { peersDrawing } from './peers';
import { pipelineDrawing } from './pipeline';
import { playbooksDrawing } from './playbooks';
import { policyDrawing } from './policy';
import { premisesDrawing } from './premises';
import { processTreeDrawing } from './process-tree';
import { questionDrawing } from './question';
import { raceDrawing } from './race';
import { recordDrawing } from './record';
import { ringsDrawing } from './rings';
import { routesDrawing } from './routes';
import { seamsDrawing } from './seams';
import { sharesDrawing } from './shares';
import { shiftsDrawing } from './shifts';
import { stoppedAttacksDrawing } from './stopped-attacks';
import { tallyDrawing } from './tally';
import { tenantsDrawing } from './tenants';
import { threadDrawing } from './thread';
import { tracksDrawing } from './tracks';
import { viewsDrawing } from './views';
import { weekDrawing } from './week';
import { windowsDrawing } from './windows';
import { workedExampleDrawing } from './worked-example';

/** Every drawing that a block's picture slot may hold. */
export const drawings = registry('Drawing', [
  libraryPicture,
  incidentDrawing,
  caseNoteDrawing,
  aliasesDrawing,
  raceDrawing,
  pipelineDrawing,
  questionDrawing,
  ladderDrawing,
  recordDrawing,
  explanationsDrawing,
  tenantsDrawing,
  routesDrawing,
  baselineDrawing,
  modesDrawing,
  nestedResponsesDrawing,
  gatesDrawing,
  auditChainDrawing,
  workedExampleDrawing,
  loopDrawing,
  viewsDrawing,
  processTreeDrawing,
  estatesDrawing,
  estateDrawing,
  policyDrawing,
  premisesDrawing,
  openingHoursDrawing,
  threadDrawing,
  ringsDrawing,
  fileNoteDrawing,
  partiesDrawing,
  consoleDrawing,
  playbooksDrawing,
  shiftsDrawing,
  dealDrawing,
  exchangeDrawing,
  tracksDrawing,
  tallyDrawing,
  peersDrawing,
  windowsDrawing,
  weekDrawing,
  labelledLinesDrawing,
  findingsDrawing,
  dataFlowDrawing,
  markDrawing,
  sharesDrawing,
  layersDrawing,
  seamsDrawing,
  stoppedAttacksDrawing,
]);
