import type { Wording } from "./language.ts";
import { because } from "./server.ts";

const en = {
  summary: "write a site that plays on one device, with no server",
  description: [
    "Writes a site for any static host, under any path. On it a player keeps their own character, or a GM a whole party, in the browser. Over HTTPS it installs as an app and works offline.",
    "Upload the folder's files to publish it. To update it, write to the same folder and upload again. Other files in the folder are never replaced or removed.",
  ].join("\n\n"),
  folder: "where to write the site; made if it is missing",
  written: (folder: string): string =>
    `Wrote the site to ${folder}. Upload its files to a static host: it will not run straight from the disk.`,
  inTheWay: (file: string): string =>
    `${file} is not a file that this command wrote, so nothing was changed: move it away, or choose another folder.`,
  unwritable: (folder: string, code: string): string => `Cannot write the site to ${folder}: ${because(code, "en")}.`,
};

const fr: typeof en = {
  summary: "écrire un site pour jouer sur un seul appareil, sans serveur",
  description: [
    "Écrit un site pour tout hébergeur statique, sous n’importe quel chemin. Un joueur y tient son personnage, ou un MD tout son groupe, dans le navigateur. En HTTPS, il s’installe comme une application et fonctionne hors ligne.",
    "Pour le publier, envoyez les fichiers du dossier chez l’hébergeur. Pour le mettre à jour, récrivez-le dans le même dossier et renvoyez-les. Les autres fichiers du dossier ne sont jamais remplacés ni supprimés.",
  ].join("\n\n"),
  folder: "le dossier où écrire le site ; il est créé au besoin",
  written: (folder) =>
    `Le site est dans ${folder}. Envoyez ses fichiers chez un hébergeur statique : il ne s’ouvre pas directement depuis le disque.`,
  inTheWay: (file) =>
    `${file} ne vient pas de cette commande, rien n’a donc été modifié : déplacez-le, ou choisissez un autre dossier.`,
  unwritable: (folder, code) => `Impossible d’écrire le site dans ${folder} : ${because(code, "fr")}.`,
};

export const staticWording: Wording<typeof en> = { en, fr };
