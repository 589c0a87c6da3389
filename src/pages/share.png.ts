import image from 'virtual:stillplay/share-image';

const bytes = Uint8Array.from(atob(image), (char) => char.charCodeAt(0));

export const GET = () => new Response(bytes, { headers: { 'Content-Type': 'image/png' } });
