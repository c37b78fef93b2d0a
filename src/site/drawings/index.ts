import { forOnePurpose, registry } from '../block';
import { aliasesDrawing } from './aliases';
import { auditChainDrawing } from './audit-chain';
import { baselineDrawing } from './baseline';
import { consoleDrawing } from './console';
import { dealDrawing } from './deal';
import { estateDrawing } from './estate';
import { estatesDrawing } from './estates';
import { exchangeDrawing } from './exchange';
import { gatesDrawing } from './gates';
import { incidentDrawing } from './incident';
import { ladderDrawing } from './ladder';
import { layersDrawing } from './layers';
import { libraryPicture } from './library-picture';
import { loopDrawing } from './loop';
import { markDrawing } from './mark';
import { modesDrawing } from './modes';
import { nestedResponsesDrawing } from './nested-responses';
import { noteDrawing } from './note';
import { openingHoursDrawing } from './opening-hours';
import { outcomesDrawing } from './outcomes';
import { partiesDrawing } from './parties';
import { pipelineDrawing } from './pipeline';
import { premisesDrawing } from './premises';
import { raceDrawing } from './race';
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
import { treeDrawing } from './tree';
import { viewsDrawing } from './views';
import { weekDrawing } from './week';
import { windowsDrawing } from './windows';

/** Every drawing that a block's picture slot may hold. */
export const drawings = registry('Drawing', [
  libraryPicture,
  noteDrawing,
  treeDrawing,
  threadDrawing,
  outcomesDrawing,
  dealDrawing,
  layersDrawing,
  weekDrawing,
  partiesDrawing,
  exchangeDrawing,
  nestedResponsesDrawing,
  ...forOnePurpose([
    incidentDrawing,
    aliasesDrawing,
    raceDrawing,
    pipelineDrawing,
    ladderDrawing,
    tenantsDrawing,
    routesDrawing,
    baselineDrawing,
    modesDrawing,
    gatesDrawing,
    auditChainDrawing,
    loopDrawing,
    viewsDrawing,
    estatesDrawing,
    estateDrawing,
    premisesDrawing,
    openingHoursDrawing,
    ringsDrawing,
    consoleDrawing,
    shiftsDrawing,
    tracksDrawing,
    tallyDrawing,
    windowsDrawing,
    markDrawing,
    sharesDrawing,
    seamsDrawing,
    stoppedAttacksDrawing,
  ]),
]);
