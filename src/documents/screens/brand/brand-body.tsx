import { useEffect, useMemo } from 'react';
import { readColour } from '../../../content/colour';
import { brand } from '../../../content/kinds/brand';
import { paletteOf } from '../../../content/palette';
import { reloadBrand } from '../../../desk/ui/brand';
import type { BodyProps } from '../body';
import { SchemaFields } from '../fields/schema-fields';
import { asText } from '../fields/spec';
import { UndoTools, useUndo } from '../fields/undo';
import { useEditorSite, usePreviewData } from '../site';
import { Specimen } from './specimen';

function useRefreshDeskBrand() {
  const { assets } = useEditorSite();
  const { css } = usePreviewData();
  useEffect(() => {
    if (assets && css) reloadBrand();
  }, [assets, css]);
}

export default function BrandBody(props: BodyProps) {
  const value = props.data;
  const { change, history } = useUndo(props);
  const colour = readColour(asText(value.colour));
  const palette = useMemo(() => paletteOf(colour), [colour]);
  const [logo, icon] = [value.logo, value.icon].map((address) => asText(address) || undefined);
  useRefreshDeskBrand();
  return (
    <div className="mx-auto grid max-w-6xl items-start gap-10 p-5 md:grid-cols-[21rem_minmax(0,1fr)] md:py-8">
      <div className="grid gap-3">
        <UndoTools {...history} />
        <SchemaFields schema={brand.schema} value={value} onChange={change} faults={props.faults} goTo={props.goTo} />
      </div>
      <div>
        <Specimen brand={{ logo, icon }} palette={palette} />
        <div role="status">
          {colour && palette.brand !== colour && (
            <p className="notice mt-4">
              White text cannot be read on {colour}, so buttons use a darker shade of it, {palette.brand}.
            </p>
          )}
        </div>
      </div>
    </div>
  );
}
