import { iconSvg } from '../lib/site/pictures.ts';

export const GET = () => new Response(iconSvg(), { headers: { 'Content-Type': 'image/svg+xml' } });
