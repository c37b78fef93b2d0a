import './no-eval';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router';
import { type ScreenName, screens } from '../../desk/screens';
import { readings } from '../../desk/ui/api';
import { Crashed, Door, Gate } from './gate';
import { components } from './screens';

const router = createBrowserRouter([
  {
    element: <Gate />,
    errorElement: <Crashed />,
    children: (Object.keys(screens) as ScreenName[]).map((name) => ({
      path: screens[name].path,
      handle: screens[name],
      element: (
        <Door key={name} screen={screens[name]}>
          {components[name]}
        </Door>
      ),
    })),
  },
]);

createRoot(document.getElementById('root') as HTMLElement).render(
  <QueryClientProvider client={readings}>
    <RouterProvider router={router} />
  </QueryClientProvider>,
);
