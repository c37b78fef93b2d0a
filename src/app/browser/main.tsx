import './no-eval';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router';
import { type ScreenName, screens } from '../../desk/screens';
import { queryClient } from '../../desk/ui/api';
import { ScreenLoading } from '../../desk/ui/states';
import { ErrorScreen, RoleGuard, SessionGuard } from './guards';
import { components } from './screens';

const router = createBrowserRouter([
  {
    element: <SessionGuard />,
    errorElement: <ErrorScreen />,
    children: (Object.keys(screens) as ScreenName[]).map((name) => ({
      path: screens[name].path,
      handle: screens[name],
      hydrateFallbackElement: <ScreenLoading />,
      lazy: async () => ({
        element: (
          <RoleGuard key={name} screen={screens[name]}>
            {await components[name]()}
          </RoleGuard>
        ),
      }),
    })),
  },
]);

createRoot(document.getElementById('root') as HTMLElement).render(
  <QueryClientProvider client={queryClient}>
    <RouterProvider router={router} />
  </QueryClientProvider>,
);
