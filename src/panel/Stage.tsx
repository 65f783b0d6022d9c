import { Camera, House, Rotate3d } from 'lucide-preact';
import type { JSX } from 'preact';
import { PAGE_TEXT } from '../text/page/shell.ts';
import { download } from './actions.ts';
import { IconButton } from './IconButton.tsx';
import { useServices, useText } from './services.ts';

export function Stage(): JSX.Element {
  const { session, view } = useServices();
  const text = useText(PAGE_TEXT);
  const savePicture = async (): Promise<void> => {
    const picture = await view.value?.snapshot();
    if (picture) download('cubist.png', picture);
  };
  return (
    <>
      <div
        id="stage"
        data-testid="stage"
        data-turning={String(session.busy.value)}
        role="application"
        tabIndex={0}
        aria-label={text.stage}
        aria-description={text.stageHelp}
      />
      {view.value && (
        <div class="view-buttons">
          <IconButton icon={Camera} label={text.savePicture} onClick={savePicture} />
          <IconButton
            icon={Rotate3d}
            label={text.actions.underside}
            onClick={() => view.value?.act('underside')}
          />
          <IconButton
            icon={House}
            label={text.actions['home-view']}
            onClick={() => view.value?.act('home-view')}
          />
        </div>
      )}
    </>
  );
}
