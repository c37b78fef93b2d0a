import { Link } from 'react-router';

const field = { file: 'vendor.yaml', field: ['url'] };

export const PublicAddressLink = () => (
  <Link to={`/edit/${field.file}`} state={{ goTo: field }} className="link">
    your site’s public address
  </Link>
);
